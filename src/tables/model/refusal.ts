export type RefusalKind = 'unknown' | 'wrong-token' | 'not-yours' | 'not-now' | 'too-many';

/** A request that the table turns down. The message is for the player, and nothing has changed. */
export class Refusal extends Error {
  override name = 'Refusal';

  constructor(
    readonly kind: RefusalKind,
    message: string,
  ) {
    super(message);
  }
}

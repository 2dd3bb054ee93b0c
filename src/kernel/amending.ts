import type { ZodType } from 'zod';
import type { Dice } from './dice.ts';
import type { GameTypes, Play } from './game.ts';

/** All that happened in a game, secrets included, up to and with the event of one checkpoint. */
export interface Past<T extends GameTypes = GameTypes> {
  readonly events: readonly T['event'][];
  /** Each with the number of those events that came before it. */
  readonly actions: readonly { readonly action: T['action']; readonly after: number }[];
  /** One for each of those events that is a checkpoint's. */
  readonly scenes: readonly unknown[];
}

/** For a game that a table can take back to one of its checkpoints, and whose figures it can correct. */
export interface Amending<T extends GameTypes = GameTypes> {
  /** Each such event has one checkpoint. */
  isCheckpoint(event: T['event']): boolean;
  /** What else than its scene is needed to play on from a checkpoint. It is secret, small, and shares nothing with the state. */
  backstage(state: T['state']): unknown;
  /** As much of a backstage as a seat, or a spectator, may see. */
  sightOf(scene: unknown, backstage: unknown, seat: number | null): unknown;
  /** The backstage of a checkpoint that was stored without one. Throws `IllegalAction` if the past does not tell enough. */
  recover(past: Past<T>, present: T['state'], dice: Dice): unknown;
  /** The game as it was at a checkpoint, with what nobody had seen left to chance again, played on to its next pause. */
  reopen(scene: unknown, backstage: unknown, present: T['state'], play: Play<T['event']>): T['state'];

  readonly correctionSchema: ZodType;
  /** Why a correction that fits the schema cannot be made, going by a spectator's view, or null. */
  faultInCorrection(view: T['view'], correction: unknown): string | null;
  /** False while anything is under way that counts on the figures as they are. It must tell no secret. */
  canBeCorrected(state: T['state']): boolean;
  /** Changes the state in place. `seat` is whoever asked. */
  correct(state: T['state'], seat: number, correction: unknown, play: Play<T['event']>): void;
}

import type { LogItem } from '../../../../protocol/answers.ts';

/** A seat passing to the caretaker or to a newcomer. */
export interface Succession {
  readonly version: number;
  readonly seat: number;
  /** The newcomer's name, or null for the caretaker. */
  readonly to: string | null;
}

/** Who has played each seat of the game that began at version `from`, as the log's notices tell it. */
export class Holders {
  readonly successions: Succession[] = [];
  /** Each time that a seat was given up, with the name that it had until then. */
  readonly #leavings: { version: number; seat: number; name: string }[] = [];
  readonly #changes: { version: number; seat: number }[] = [];

  constructor(log: readonly LogItem[], from: number) {
    for (const item of log) {
      if (item.type !== 'notice' || item.version < from) continue;
      const { version, notice } = item;
      const { seat, name, what } = notice;
      if (['handed-over', 'taken-over', 'away', 'back'].includes(what)) this.#changes.push({ version, seat });
      if (what === 'taken-over') this.successions.push({ version, seat, to: name });
      if (what !== 'handed-over') continue;
      this.#leavings.push({ version, seat, name });
      if (notice.to === 'caretaker') this.successions.push({ version, seat, to: null });
    }
  }

  /** Differs whenever some past moment would be named differently. */
  get edition(): number {
    return this.#leavings.length + this.successions.length;
  }

  /** The seat's name at that version. Undefined if it has not been given up since, and so still has that name. */
  nameAt(seat: number, version: number): string | undefined {
    const next = this.#leavings.find((one) => one.seat === seat && one.version > version);
    const arrival = this.#arrivalAfter(seat, version);
    // While a seat waits for its newcomer, it goes by the name that it was given up under.
    if (!arrival || (next && next.version < arrival.version)) return next?.name;
    return this.#leavings.findLast((one) => one.seat === seat && one.version <= version)?.name;
  }

  /** Whether the caretaker had it then, under the name of the one who had left. */
  isCaretakerAt(seat: number, version: number): boolean {
    return this.successions.findLast((one) => one.seat === seat && one.version <= version)?.to === null;
  }

  /** Whether somebody has taken the seat over since then. */
  cameAfter(seat: number, version: number): boolean {
    return this.#arrivalAfter(seat, version) !== undefined;
  }

  /** Whether a person or a bot has come or gone there since then, if only for a while. */
  changedAfter(seat: number, version: number): boolean {
    return this.#changes.some((one) => one.seat === seat && one.version > version);
  }

  #arrivalAfter(seat: number, version: number): Succession | undefined {
    return this.successions.find((one) => one.seat === seat && one.version > version && one.to !== null);
  }
}

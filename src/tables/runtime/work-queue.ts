/** Enough for every seat of the largest table, and few enough not to hold up the other tables. */
export const MOST_TOGETHER = 25;

/** A request that is waiting for its turn. */
export interface Queued<Request> {
  request: Request;
  resolve(version: number): void;
  reject(error: unknown): void;
}

/** Takes one table's work a piece at a time, in the order that it came. */
export class WorkQueue<Request> {
  #last: Promise<unknown> = Promise.resolve();
  /** The group at the end of the queue, until its turn begins. */
  #gathering: Queued<Request>[] | null = null;

  /** `serve` answers each of the group, or throws for all that it has not answered. */
  constructor(private readonly serve: (group: Queued<Request>[]) => Promise<void>) {}

  take<T>(work: () => Promise<T>): Promise<T> {
    this.#gathering = null;
    const result = this.#last.then(work);
    this.#last = result.catch(() => undefined);
    return result;
  }

  /** Requests that arrive together share a turn. */
  share(request: Request): Promise<number> {
    return new Promise((resolve, reject) => {
      if (!this.#gathering || this.#gathering.length === MOST_TOGETHER) this.#gathering = this.#newGroup();
      this.#gathering.push({ request, resolve, reject });
    });
  }

  async drained(): Promise<void> {
    await this.#last;
  }

  #newGroup(): Queued<Request>[] {
    const group: Queued<Request>[] = [];
    void this.take(async () => {
      // Lets the server read whatever else has arrived.
      await new Promise(setImmediate);
      if (this.#gathering === group) this.#gathering = null;
      await this.serve(group).catch((error: unknown) => {
        for (const { reject } of group) reject(error);
      });
    });
    return group;
  }
}

import { Unavailable } from './store.ts';

interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Gathers the writes that arrive together into one transaction, so that they share one wait for the disk. */
export class GroupCommit<Item, Result> {
  #waiting: Waiting<Item, Result>[] = [];
  #flushing: Promise<void> | null = null;

  /** `write` gives a result for each of its items, or throws with none of them stored. */
  constructor(private readonly write: (items: Item[]) => Result[] | Promise<Result[]>) {}

  add(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ item, resolve, reject });
      this.#flushing ??= this.#flush();
    });
  }

  async drained(): Promise<void> {
    await this.#flushing;
  }

  async #flush(): Promise<void> {
    while (this.#waiting.length > 0) {
      await new Promise(setImmediate);
      await this.#settle(this.#waiting.splice(0));
    }
    this.#flushing = null;
  }

  async #settle(group: Waiting<Item, Result>[]): Promise<void> {
    try {
      const results = await this.write(group.map(({ item }) => item));
      for (const [index, result] of results.entries()) group[index]?.resolve(result);
    } catch (error) {
      // A group whose answer was lost may have been stored, so it is not written again.
      if (group.length === 1 || error instanceof Unavailable) for (const { reject } of group) reject(error);
      // One table's failure must not fail the others.
      else for (const alone of group) await this.#settle([alone]);
    }
  }
}

interface Waiting<T> {
  item: T;
  resolve(): void;
  reject(error: unknown): void;
}

/** Gathers the writes that arrive together into one transaction, so that they share one wait for the disk. */
export class GroupCommit<T> {
  #waiting: Waiting<T>[] = [];
  #flushing: Promise<void> | null = null;

  /** `write` stores all of its items or none. */
  constructor(private readonly write: (items: T[]) => Promise<void>) {}

  add(item: T): Promise<void> {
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

  async #settle(group: Waiting<T>[]): Promise<void> {
    try {
      await this.write(group.map(({ item }) => item));
      for (const { resolve } of group) resolve();
    } catch (error) {
      if (group.length === 1) return group[0]?.reject(error);
      // One table's failure must not fail the others.
      for (const alone of group) await this.#settle([alone]);
    }
  }
}

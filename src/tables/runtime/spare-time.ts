/** While people wait for answers, work that nobody waits for rests this many times as long as it ran. */
const REST = 3;

/** Whether anybody is looking on: bots with a person at their table go before the others, and before exports. */
export type Urgency = 'soon' | 'whenever';

/** The main thread's time that people's requests leave over. All the bots and exports of a server share it. */
export class SpareTime {
  readonly #waiting: Record<Urgency, (() => void)[]> = { soon: [], whenever: [] };
  #serving = false;
  #people = 0;
  #onPeopleServed: (() => void) | null = null;

  /** Keeps the other work out of this request's way. */
  async forPerson<T>(request: Promise<T>): Promise<T> {
    this.#people++;
    try {
      return await request;
    } finally {
      if (--this.#people === 0) this.#onPeopleServed?.();
    }
  }

  /** Resolves when the caller may work for a few milliseconds. One caller does in each turn of the event loop. */
  turn(urgency: Urgency): Promise<void> {
    return new Promise((resolve) => {
      this.#waiting[urgency].push(resolve);
      if (!this.#serving) void this.#serve();
    });
  }

  async #serve(): Promise<void> {
    this.#serving = true;
    const { soon, whenever } = this.#waiting;
    for (let turn = 1; soon.length + whenever.length > 0; turn++) {
      // Now and then the others go first, so that they are never left out altogether.
      const [first, second] = turn % 8 === 0 ? [whenever, soon] : [soon, whenever];
      const rest = REST * (await timed(() => (first.shift() ?? second.shift())?.()));
      if (this.#people > 0 && rest >= 1) await this.#rest(rest);
    }
    this.#serving = false;
  }

  #rest(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.#onPeopleServed = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}

/** How long the call and the promises that it settles hold the thread: Node runs those between two immediates. */
function timed(release: () => void): Promise<number> {
  return new Promise((resolve) => {
    let began = 0;
    setImmediate(() => {
      began = performance.now();
      release();
    });
    setImmediate(() => resolve(performance.now() - began));
  });
}

/** A timer that is set to a time of day, and can be set again. */
export class Alarm {
  #time: number | null = null;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  /** It can ring a moment early. */
  constructor(private readonly ring: () => void) {}

  set(time: number | null): void {
    if (time === this.#time) return;
    clearTimeout(this.#timer);
    this.#time = time;
    if (time === null || this.#closed) return;
    const ring = () => {
      this.#time = null;
      this.ring();
    };
    this.#timer = setTimeout(ring, Math.max(0, time - Date.now()));
  }

  close(): void {
    this.#closed = true;
    this.set(null);
  }
}

/** Work that is done again and again, never twice at once. */
export class PeriodicTask {
  #timer: NodeJS.Timeout | undefined;
  #running: Promise<void> | null = null;
  #stopped = false;

  constructor(
    private readonly everyMs: number,
    private readonly work: () => Promise<void>,
    private readonly report: (error: unknown) => void,
  ) {}

  get stopped(): boolean {
    return this.#stopped;
  }

  /** Resolves once it has been done for the first time. */
  async start(): Promise<void> {
    if (this.#stopped) return;
    this.#timer ??= setInterval(() => this.#run(), this.everyMs).unref();
    await this.#run();
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearInterval(this.#timer);
    await this.#running;
  }

  #run(): Promise<void> {
    this.#running ??= this.work()
      .catch(this.report)
      .finally(() => {
        this.#running = null;
      });
    return this.#running;
  }
}

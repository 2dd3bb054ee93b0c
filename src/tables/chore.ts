/** Work that is done again and again, never twice at once. */
export class Chore {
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

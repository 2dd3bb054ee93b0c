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

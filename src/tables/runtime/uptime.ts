import { DiskFull, type Store, Unavailable } from '../../store/store.ts';

export const UPTIME_EVERY_MS = 1000;
/** A longer silence of every server is an outage. */
export const OUTAGE_MS = 3000;
/** More than any one commit takes, so that a disk with a page or two to spare still counts as full. */
const ROOM_BYTES = 256 * 1024;

/**
 * Keeps the database's record of the time in which no server could take a move. Each adds to it once a second, so it is
 * all one whether they were stopped, asleep, cut off or out of disk.
 */
export class Uptime {
  #downtime = 0;
  #backAt = 0;
  #recordedAt = Number.NEGATIVE_INFINITY;
  /** What has kept this server from serving since its last record. */
  #trouble: 'away' | 'full' | null = 'away';
  #recording: Promise<void> | null = null;

  constructor(
    private readonly store: Store,
    private readonly onOutage: () => void,
  ) {}

  /** In milliseconds, over the database's whole life. */
  get downtime(): number {
    return this.#downtime;
  }

  /** When this server learnt that the last outage was over. */
  get backAt(): number {
    return this.#backAt;
  }

  /** Whether `downtime` holds every outage up to now. */
  get isKnown(): boolean {
    return this.#trouble === null && Date.now() - this.#recordedAt <= OUTAGE_MS;
  }

  async learn(): Promise<void> {
    if (!this.isKnown) await this.record();
    // That write may have been held up by the outage itself.
    if (!this.isKnown) await this.record();
  }

  record(): Promise<void> {
    this.#recording ??= this.#record().finally(() => {
      this.#recording = null;
    });
    return this.#recording;
  }

  /** Told of every write that fails. */
  failed(error: unknown): void {
    if (error instanceof DiskFull) this.#trouble = 'full';
    else if (error instanceof Unavailable) this.#trouble ??= 'away';
  }

  async #record(): Promise<void> {
    const [now, trouble, before] = [Date.now(), this.#trouble, this.#downtime];
    // A lone server knows that nobody served in its place, however briefly it was gone.
    const gap = trouble && !this.store.shared ? 0 : OUTAGE_MS;
    try {
      this.#downtime = await this.store.recordUptime(now, gap, trouble === 'full' ? ROOM_BYTES : 0);
    } catch (error) {
      this.failed(error);
      throw error;
    }
    this.#recordedAt = now;
    if (this.#trouble === trouble) this.#trouble = null;
    if (this.#downtime <= before) return;
    this.#backAt = Date.now();
    this.onOutage();
  }
}

import type { Game } from '../kernel/game.ts';
import type { Match } from '../kernel/match.ts';
import type { LogRow } from '../store/store.ts';
import { Alarm } from './alarm.ts';
import { BrokenMove, playFallbacks } from './bots.ts';
import { CLAIM_RETRY_MS } from './claims.ts';
import type { Services } from './hosting.ts';
import { playWhatIsDue } from './play.ts';
import type { Scribe } from './scribe.ts';
import { playDueAt, type Snapshot } from './snapshot.ts';
import { Pondering } from './thinking/pondering.ts';

const RETRY_MS = 5000;

/** Plays what falls due at one table: its deadlines, its bots' turns and its notices. */
export class Timekeeper {
  readonly #alarm = new Alarm(() => this.#wakeInSpareTime());
  readonly #pondering: Pondering;
  #queued = false;
  #closed = false;

  constructor(
    private readonly hosting: Services,
    game: Game,
    private readonly scribe: Scribe,
  ) {
    this.#pondering = new Pondering(hosting, game, scribe.snapshot, scribe.match, () => this.#alarm.set(this.#dueAt));
  }

  /** Does what fell due while the table was out of memory, and sets the alarm for the rest. */
  async resume(): Promise<void> {
    await this.allowForOutages();
    if (this.#isDue) await this.#wake();
    else this.#alarm.set(this.#dueAt);
  }

  /** So that the players are shown their new deadline. If it fails, the next change sees to it. */
  async allowForOutages(): Promise<void> {
    if (this.scribe.isOnTime) return;
    await this.scribe.change(() => {}).catch((error: unknown) => this.#report(error));
  }

  follow(snapshot: Snapshot, match: Match | null, rows: readonly LogRow[]): void {
    this.#pondering.follow(snapshot, match, rows);
    this.#alarm.set(this.#dueAt);
  }

  /** Whether this process may do the table's due work. If so, it knows of all that the last holder did. */
  async claim(): Promise<boolean> {
    const { id } = this.scribe.snapshot;
    const { claims } = this.hosting;
    if (claims.isSafe(id)) return true;
    const revision = await claims.take(id);
    if (revision !== null) await this.scribe.learn(revision);
    return revision !== null;
  }

  sleep(): void {
    this.#alarm.set(null);
  }

  close(): void {
    this.#closed = true;
    this.#alarm.close();
    this.#pondering.close();
  }

  get #dueAt(): number | null {
    return playDueAt(this.scribe.snapshot, !this.#pondering.ready);
  }

  get #isDue(): boolean {
    return (this.#dueAt ?? Number.POSITIVE_INFINITY) <= Date.now();
  }

  async #wakeInSpareTime(): Promise<void> {
    if (this.#queued) return;
    this.#queued = true;
    const attended = this.scribe.snapshot.occupants.some((occupant) => occupant?.tokenHash && !occupant.bot);
    await this.hosting.spareTime.turn(attended ? 'soon' : 'whenever');
    this.#queued = false;
    if (!this.#closed) await this.#wake();
  }

  async #wake(): Promise<void> {
    try {
      if (!(await this.claim())) return this.#alarm.set(Date.now() + CLAIM_RETRY_MS);
      await this.#play();
      this.#alarm.set(this.#dueAt);
    } catch (error) {
      this.#report(error);
      this.#alarm.set(Date.now() + RETRY_MS);
    }
  }

  #report(error: unknown): void {
    if (!this.scribe.gone) this.hosting.report(error);
  }

  async #play(): Promise<void> {
    try {
      await this.scribe.change((draft) => playWhatIsDue(draft, this.#pondering.ready));
    } catch (error) {
      if (!(error instanceof BrokenMove)) throw error;
      this.hosting.report(error);
      await this.scribe.change(playFallbacks);
    }
  }
}

import type { Game } from '../kernel/game.ts';
import type { Match } from '../kernel/match.ts';
import type { LogRow } from '../store/store.ts';
import { Alarm } from './alarm.ts';
import { BrokenMove, playFallbacks } from './bots.ts';
import { CLAIM_RETRY_MS, type Claims } from './claims.ts';
import type { Hosting } from './hosting.ts';
import { playWhatIsDue } from './play.ts';
import type { Scribe } from './scribe.ts';
import { ousterDueAt, playDueAt, type Snapshot } from './snapshot.ts';
import { Pondering } from './thinking/pondering.ts';

const RETRY_MS = 5000;
/** Nobody could answer while the server was down, so a deadline that it slept through waits for them to reconnect. */
export const RESTART_GRACE_MS = 10_000;

/** Plays what falls due at one table: its deadlines, its bots' turns and an ouster. */
export class Timekeeper {
  readonly #alarm = new Alarm(() => this.#wake());
  readonly #pondering: Pondering;

  constructor(
    private readonly hosting: Hosting,
    private readonly claims: Claims,
    game: Game,
    private readonly scribe: Scribe,
  ) {
    this.#pondering = new Pondering(hosting, game, scribe.snapshot, scribe.match, () => this.#alarm.set(this.#dueAt));
  }

  /** Does what fell due while the table was out of memory, and sets the alarm for the rest. */
  async resume(): Promise<void> {
    if (this.#isDue) await this.#wake();
    else this.#alarm.set(this.#dueAt);
  }

  follow(snapshot: Snapshot, match: Match | null, rows: readonly LogRow[]): void {
    this.#pondering.follow(snapshot, match, rows);
    this.#alarm.set(this.#dueAt);
  }

  /** Whether this process may do the table's due work. If so, it knows of all that the last holder did. */
  async claim(): Promise<boolean> {
    const { id } = this.scribe.snapshot;
    if (this.claims.isSafe(id)) return true;
    const revision = await this.claims.take(id);
    if (revision !== null) await this.scribe.learn(revision);
    return revision !== null;
  }

  sleep(): void {
    this.#alarm.set(null);
  }

  close(): void {
    this.#alarm.close();
    this.#pondering.close();
  }

  get #dueAt(): number | null {
    const { snapshot } = this.scribe;
    const { servingSince } = this.claims;
    const time = playDueAt(snapshot, !this.#pondering.ready);
    const sleptThrough = [snapshot.wait?.deadline, ousterDueAt(snapshot)].some((due) => due && due < servingSince);
    return time !== null && sleptThrough ? Math.max(time, servingSince + RESTART_GRACE_MS) : time;
  }

  get #isDue(): boolean {
    return (this.#dueAt ?? Number.POSITIVE_INFINITY) <= Date.now();
  }

  async #wake(): Promise<void> {
    try {
      if (!(await this.claim())) return this.#alarm.set(Date.now() + CLAIM_RETRY_MS);
      await this.#play();
      this.#alarm.set(this.#dueAt);
    } catch (error) {
      if (!this.scribe.gone) this.hosting.report(error);
      this.#alarm.set(Date.now() + RETRY_MS);
    }
  }

  async #play(): Promise<void> {
    try {
      await this.scribe.change((draft) => {
        // A grace may have begun since the alarm was set.
        if (this.#isDue) playWhatIsDue(draft, this.#pondering.ready);
      });
    } catch (error) {
      if (!(error instanceof BrokenMove)) throw error;
      this.hosting.report(error);
      await this.scribe.change(playFallbacks);
    }
  }
}

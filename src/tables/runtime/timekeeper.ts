import type { Game } from '../../kernel/game.ts';
import type { Match } from '../../kernel/match.ts';
import type { LogRow } from '../../store/store.ts';
import { BrokenMove, playFallbacks } from '../bots/moves.ts';
import { BotThinking } from '../bots/thinking.ts';
import { playWhatIsDue } from '../commands/play.ts';
import { playDueAt, type Snapshot } from '../model/snapshot.ts';
import { CLAIM_RETRY_MS } from './claims.ts';
import type { Committer } from './committer.ts';
import type { TableContext } from './context.ts';
import { Alarm } from './timers.ts';

const RETRY_MS = 5000;

/** Plays what falls due at one table: its deadlines, its bots' turns and its notices. */
export class Timekeeper {
  readonly #alarm = new Alarm(() => this.#wakeInSpareTime());
  readonly #thinking: BotThinking;
  #queued = false;
  #closed = false;

  constructor(
    private readonly context: TableContext,
    game: Game,
    private readonly committer: Committer,
  ) {
    const { snapshot, match } = committer;
    const onReady = () => this.#alarm.set(this.#dueAt);
    this.#thinking = new BotThinking(context.thinkers.bots, context.report, game, snapshot, match, onReady);
  }

  /** Does what fell due while the table was out of memory, and sets the alarm for the rest. */
  async resume(): Promise<void> {
    await this.allowForOutages();
    if (this.#isDue) await this.#wake();
    else this.#alarm.set(this.#dueAt);
  }

  /** So that the players are shown their new deadline. If it fails, the next change sees to it. */
  async allowForOutages(): Promise<void> {
    if (this.committer.isOnTime) return;
    await this.committer.change(() => {}).catch((error: unknown) => this.#report(error));
  }

  follow(snapshot: Snapshot, match: Match | null, rows: readonly LogRow[]): void {
    this.#thinking.follow(snapshot, match, rows);
    this.#alarm.set(this.#dueAt);
  }

  /** Whether this process may do the table's due work. If so, it knows of all that the last holder did. */
  async claim(): Promise<boolean> {
    const { id } = this.committer.snapshot;
    const { claims } = this.context;
    if (claims.isSafe(id)) return true;
    const revision = await claims.take(id);
    if (revision !== null) await this.committer.learn(revision);
    return revision !== null;
  }

  sleep(): void {
    this.#alarm.set(null);
  }

  close(): void {
    this.#closed = true;
    this.#alarm.close();
    this.#thinking.close();
  }

  get #dueAt(): number | null {
    return playDueAt(this.committer.snapshot, !this.#thinking.ready);
  }

  get #isDue(): boolean {
    return (this.#dueAt ?? Number.POSITIVE_INFINITY) <= Date.now();
  }

  async #wakeInSpareTime(): Promise<void> {
    if (this.#queued) return;
    this.#queued = true;
    const attended = this.committer.snapshot.occupants.some((occupant) => occupant?.tokenHash && !occupant.bot);
    await this.context.spareTime.turn(attended ? 'soon' : 'whenever');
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
    if (!this.committer.gone) this.context.report(error);
  }

  async #play(): Promise<void> {
    try {
      await this.committer.change((draft) => playWhatIsDue(draft, this.#thinking.ready));
    } catch (error) {
      if (!(error instanceof BrokenMove)) throw error;
      this.context.report(error);
      await this.committer.change(playFallbacks);
    }
  }
}

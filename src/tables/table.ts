import type { Game } from '../kernel/game.ts';
import { type Match, resumeMatch } from '../kernel/match.ts';
import type { Hint, LogPage, TableState } from '../protocol/answers.ts';
import type { ActRequest, SayRequest } from '../protocol/requests.ts';
import { Conflict, type LogRow } from '../store/store.ts';
import { seatOf, type Token, viewerOf } from './access.ts';
import { Courier } from './alerts/courier.ts';
import { BrokenMove, playFallbacks } from './bots.ts';
import { say } from './chat.ts';
import { Draft } from './draft.ts';
import { hint } from './hint.ts';
import { actAsHost } from './host-role.ts';
import type { Hosting } from './hosting.ts';
import { checkpointIn, itemsFor } from './log.ts';
import { answer, playWhatIsDue } from './play.ts';
import { hashKey } from './secrets.ts';
import { dueAt, ousterDueAt, playDueAt, readSnapshot, type Snapshot } from './snapshot.ts';
import { tableState } from './table-state.ts';
import { Pondering } from './thinking/pondering.ts';
import { type Watcher, Watchers } from './watchers.ts';

const LOG_PAGE = 500;
const RETRY_MS = 5000;
/** Nobody could answer while the server was down, so a deadline that it slept through waits for them to reconnect. */
export const RESTART_GRACE_MS = 10_000;

/** One table in memory. It makes one change at a time, and shows a change only once that is on disk. */
export class Table {
  readonly #watchers: Watchers;
  readonly #courier: Courier;
  readonly #pondering: Pondering;
  #snapshot: Snapshot;
  #match: Match | null;
  #queue: Promise<unknown> = Promise.resolve();
  #alarm: { time: number; timer: NodeJS.Timeout } | null = null;
  /** A deadline that the server slept through is not acted on before this. */
  #graceUntil = 0;
  #closed = false;

  constructor(
    private readonly hosting: Hosting,
    private readonly game: Game,
    snapshot: Snapshot,
  ) {
    this.#snapshot = snapshot;
    this.#match = snapshot.match && resumeMatch(game, snapshot.match);
    this.#watchers = new Watchers(game, snapshot, this.#match);
    this.#courier = new Courier(hosting, game.title, snapshot, (command) => this.change(command));
    this.#pondering = new Pondering(hosting, game, snapshot, this.#match, () => this.#setAlarm(this.#dueAt));
    const overdue = [snapshot.wait?.deadline, ousterDueAt(snapshot)].some((time) => time && time < Date.now());
    if (overdue) this.#graceUntil = Date.now() + RESTART_GRACE_MS;
    this.#setAlarm(this.#dueAt);
  }

  /** With nobody watching and nothing due, it can leave memory. */
  get idle(): boolean {
    return this.#watchers.size === 0 && this.#courier.idle && dueAt(this.#snapshot) === null;
  }

  get version(): number {
    return this.#snapshot.version;
  }

  get #dueAt(): number | null {
    const time = playDueAt(this.#snapshot, !this.#pondering.ready);
    return time === null ? null : Math.max(time, this.#graceUntil);
  }

  stateFor(token: Token): TableState {
    return tableState(this.#snapshot, this.#match, viewerOf(this.#snapshot, token));
  }

  async logFor(token: Token, after: number): Promise<LogPage> {
    const snapshot = this.#snapshot;
    const seat = viewerOf(snapshot, token);
    const rows = await this.hosting.store.log(snapshot.id, after, LOG_PAGE);
    return { items: itemsFor(snapshot, seat, rows), next: rows.length === LOG_PAGE ? after + LOG_PAGE : null };
  }

  async checkpoint(token: Token, version: number, index: number): Promise<unknown> {
    viewerOf(this.#snapshot, token);
    return checkpointIn(await this.hosting.store.log(this.#snapshot.id, version - 1, 1), version, index);
  }

  hint(token: Token, decision?: string): Promise<Hint> {
    return hint(this.hosting.thinkers.hints, this.#snapshot, this.#match, token, decision);
  }

  /** Shows the table now and as it changes, until the function returned is called. */
  watch(watcher: Watcher): () => void {
    return this.#watchers.add(watcher);
  }

  /** Runs the command on a draft, then commits and publishes what it changed. */
  change<T>(command: (draft: Draft) => T | Promise<T>): Promise<T> {
    const result = this.#queue.then(() => this.#run(command));
    this.#queue = result.catch(() => undefined);
    return result;
  }

  changeAsHost(token: Token, command: (draft: Draft) => void): Promise<number> {
    return this.change((draft) => {
      actAsHost(draft, token);
      command(draft);
      return draft.snapshot.version;
    });
  }

  act(token: Token, request: ActRequest): Promise<number> {
    return this.#once(token, ['act', request.key], (draft, seat, key) => answer(draft, seat, request, key));
  }

  say(token: Token, request: SayRequest): Promise<number> {
    return this.#once(token, ['say', request.key], (draft, seat, key) => say(draft, seat, request, key));
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#setAlarm(null);
    this.#courier.close();
    this.#pondering.close();
    await this.#queue;
  }

  /** Resolves to the version that the request made, the first time or any later time that its key is sent. */
  #once(token: Token, keys: string[], command: (draft: Draft, seat: number, key: string) => void): Promise<number> {
    return this.change(async (draft) => {
      const { snapshot } = draft;
      const seat = seatOf(snapshot, token);
      const key = hashKey(snapshot.occupants[seat]?.id, ...keys);
      const earlier = await this.hosting.store.sequenceOfKey(snapshot.id, key);
      if (earlier !== null) return earlier;
      command(draft, seat, key);
      return snapshot.version;
    });
  }

  async #run<T>(command: (draft: Draft) => T | Promise<T>): Promise<T> {
    const draft = new Draft(this.hosting, this.game, this.#snapshot, this.#match);
    const result = await command(draft);
    const finished = draft.finish();
    if (!finished) return result;
    try {
      await this.hosting.store.commit(finished.commit);
    } catch (error) {
      if (error instanceof Conflict && (await this.#catchUp())) return this.#run(command);
      throw error;
    }
    this.#adopt(draft.snapshot, finished.match, finished.commit.rows);
    return result;
  }

  /** Takes up what another process has written to this table. False if there is nothing new. */
  async #catchUp(): Promise<boolean> {
    const stored = await this.hosting.store.snapshot(this.#snapshot.id);
    const snapshot = stored === null ? null : readSnapshot(stored);
    if (!snapshot || snapshot.revision <= this.#snapshot.revision) return false;
    const rows = await this.hosting.store.log(snapshot.id, this.version, snapshot.version - this.version);
    this.#adopt(snapshot, snapshot.match && resumeMatch(this.game, snapshot.match), rows);
    return true;
  }

  #adopt(snapshot: Snapshot, match: Match | null, rows: readonly LogRow[]): void {
    if (playDueAt(snapshot) !== playDueAt(this.#snapshot)) this.#graceUntil = 0;
    this.#snapshot = snapshot;
    this.#match = match;
    this.#pondering.follow(snapshot, match, rows);
    this.#setAlarm(this.#dueAt);
    this.#courier.follow(snapshot);
    this.#watchers.publish(snapshot, match, rows);
  }

  #setAlarm(time: number | null): void {
    if (time === this.#alarm?.time) return;
    clearTimeout(this.#alarm?.timer);
    this.#alarm = null;
    if (time === null || this.#closed) return;
    this.#alarm = { time, timer: setTimeout(() => this.#wake(), Math.max(0, time - Date.now())) };
  }

  async #wake(): Promise<void> {
    this.#alarm = null;
    try {
      await this.change((draft) => playWhatIsDue(draft, this.#pondering.ready)).catch((error: unknown) => {
        if (!(error instanceof BrokenMove)) throw error;
        this.hosting.report(error);
        return this.change(playFallbacks);
      });
      // A timer can ring a moment early, with nothing due yet.
      if (!this.#alarm) this.#setAlarm(this.#dueAt);
    } catch (error) {
      this.hosting.report(error);
      this.#setAlarm(Date.now() + RETRY_MS);
    }
  }
}

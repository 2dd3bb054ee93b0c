import { eventsFor, type Game } from '../kernel/game.ts';
import { type Match, resumeMatch } from '../kernel/match.ts';
import type { EventPage, TableState } from '../protocol/answers.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { ActRequest } from '../protocol/requests.ts';
import { Conflict, type Store } from '../store/store.ts';
import { requireHost, seatOf, type Token, viewerOf } from './access.ts';
import { Draft } from './draft.ts';
import { answer, playWhatIsDue } from './play.ts';
import { Refusal } from './refusal.ts';
import { hashKey } from './secrets.ts';
import { dueAt, type LogEntry, readSnapshot, type Snapshot } from './snapshot.ts';
import { tableState } from './table-state.ts';

const LOG_PAGE = 500;
const RETRY_MS = 5000;
/** Nobody could answer while the server was down, so a deadline that it slept through waits for them to reconnect. */
export const RESTART_GRACE_MS = 10_000;

export interface Hosting {
  store: Store;
  botPauseMs: number;
  /** Told of failures that no request is there to hear of. */
  report(error: unknown): void;
}

export interface Watcher {
  token: Token;
  show(state: TableState): void;
  /** The watcher's token has stopped working, or its state cannot be made. */
  dismiss(error: unknown): void;
}

/** One table in memory. It makes one change at a time, and shows a change only once that is on disk. */
export class Table {
  readonly #watchers = new Set<Watcher>();
  #snapshot: Snapshot;
  #match: Match | null;
  #queue: Promise<unknown> = Promise.resolve();
  #alarm: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(
    private readonly hosting: Hosting,
    private readonly game: Game,
    snapshot: Snapshot,
  ) {
    this.#snapshot = snapshot;
    this.#match = snapshot.match && resumeMatch(game, snapshot.match);
    const overdue = (snapshot.wait?.deadline ?? Number.POSITIVE_INFINITY) < Date.now();
    this.#setAlarm(overdue ? Date.now() + RESTART_GRACE_MS : dueAt(snapshot));
  }

  /** With nobody watching and nothing due, it can leave memory. */
  get idle(): boolean {
    return this.#watchers.size === 0 && dueAt(this.#snapshot) === null;
  }

  get version(): number {
    return this.#snapshot.version;
  }

  stateFor(token: Token): TableState {
    return tableState(this.#snapshot, this.#match, viewerOf(this.#snapshot, token));
  }

  async eventsFor(token: Token, after: number): Promise<EventPage> {
    const seat = viewerOf(this.#snapshot, token);
    const rows = await this.hosting.store.log(this.#snapshot.id, after, LOG_PAGE);
    const entries = rows.map(({ entry }) => entry as LogEntry);
    return {
      events: entries.flatMap((entry) => ('events' in entry ? eventsFor(seat, entry.events) : [])),
      next: rows.length === LOG_PAGE ? after + LOG_PAGE : null,
    };
  }

  /** Shows the table now and after every change, until the function returned is called. */
  watch(watcher: Watcher): () => void {
    if (this.#watchers.size >= LIMITS.watchersPerTable && watcher.token === null) {
      throw new Refusal('too-many', `A table takes ${LIMITS.watchersPerTable} watchers at once.`);
    }
    watcher.show(this.stateFor(watcher.token));
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Runs the command on a draft, then commits and publishes what it changed. */
  change<T>(command: (draft: Draft) => T | Promise<T>): Promise<T> {
    const result = this.#queue.then(() => this.#run(command));
    this.#queue = result.catch(() => undefined);
    return result;
  }

  changeAsHost(token: Token, command: (draft: Draft) => void): Promise<number> {
    return this.change((draft) => {
      requireHost(draft.snapshot, token);
      command(draft);
      return draft.snapshot.version;
    });
  }

  /** Resolves to the version that the action made, the first time or any later time that its key is sent. */
  act(token: Token, request: ActRequest): Promise<number> {
    return this.change(async (draft) => {
      const seat = seatOf(draft.snapshot, token);
      const key = hashKey(seat, request.key);
      const earlier = await this.hosting.store.sequenceOfKey(draft.snapshot.id, key);
      if (earlier !== null) return earlier;
      answer(draft, seat, request, key);
      return draft.snapshot.version;
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#alarm);
    await this.#queue;
  }

  async #run<T>(command: (draft: Draft) => T | Promise<T>): Promise<T> {
    const { store, botPauseMs } = this.hosting;
    const draft = new Draft(this.game, this.#snapshot);
    const result = await command(draft);
    const finished = draft.finish(botPauseMs);
    if (!finished) return result;
    try {
      await store.commit(finished.commit);
    } catch (error) {
      if (error instanceof Conflict && (await this.#catchUp())) return this.#run(command);
      throw error;
    }
    this.#adopt(draft.snapshot, finished.match);
    return result;
  }

  /** Takes up what another process has written to this table. False if there is nothing new. */
  async #catchUp(): Promise<boolean> {
    const stored = await this.hosting.store.snapshot(this.#snapshot.id);
    const snapshot = stored === null ? null : readSnapshot(stored);
    if (!snapshot || snapshot.version <= this.version) return false;
    this.#adopt(snapshot, snapshot.match && resumeMatch(this.game, snapshot.match));
    return true;
  }

  #adopt(snapshot: Snapshot, match: Match | null): void {
    const dueChanged = dueAt(snapshot) !== dueAt(this.#snapshot);
    this.#snapshot = snapshot;
    this.#match = match;
    if (dueChanged || !this.#alarm) this.#setAlarm(dueAt(snapshot));
    for (const watcher of this.#watchers) {
      try {
        watcher.show(this.stateFor(watcher.token));
      } catch (error) {
        this.#watchers.delete(watcher);
        watcher.dismiss(error);
      }
    }
  }

  #setAlarm(time: number | null): void {
    clearTimeout(this.#alarm);
    this.#alarm = time === null || this.#closed ? undefined : setTimeout(() => this.#wake(), time - Date.now());
  }

  async #wake(): Promise<void> {
    this.#alarm = undefined;
    try {
      await this.change(playWhatIsDue);
      // A timer can ring a moment early, with nothing due yet.
      if (!this.#alarm) this.#setAlarm(dueAt(this.#snapshot));
    } catch (error) {
      this.hosting.report(error);
      this.#setAlarm(Date.now() + RETRY_MS);
    }
  }
}

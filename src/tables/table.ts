import type { Game } from '../kernel/game.ts';
import type { Hint, LogPage, TableState } from '../protocol/answers.ts';
import type { ActRequest, SayRequest } from '../protocol/requests.ts';
import { requireHost, type Token, viewerOf } from './access.ts';
import { Courier } from './alerts/courier.ts';
import { say } from './chat.ts';
import type { Draft } from './draft.ts';
import { type Export, exportGame } from './export.ts';
import { Adviser } from './hint.ts';
import { actAsHost } from './host-role.ts';
import type { Services } from './hosting.ts';
import type { Keyed } from './keyed.ts';
import { checkpointIn, itemsFor } from './log.ts';
import { answer } from './play.ts';
import { Scribe } from './scribe.ts';
import { dueAt, type Snapshot } from './snapshot.ts';
import { type Row, readLog } from './stored.ts';
import { tableState } from './table-state.ts';
import { Timekeeper } from './timekeeper.ts';
import { type Watcher, Watchers } from './watchers.ts';

const LOG_PAGE = 500;

/** One table in memory. Its scribe commits each change, and its timekeeper, courier and watchers follow. */
export class Table {
  readonly #scribe: Scribe;
  readonly #timekeeper: Timekeeper;
  readonly #courier: Courier;
  readonly #watchers: Watchers;
  readonly #adviser: Adviser;

  constructor(
    private readonly hosting: Services,
    private readonly game: Game,
    stored: Snapshot,
  ) {
    this.#scribe = new Scribe(hosting, game, stored, {
      changed: (snapshot, match, rows) => {
        this.#timekeeper.follow(snapshot, match, rows);
        this.#courier.follow(snapshot);
        this.#watchers.publish(snapshot, match, rows);
      },
      deleted: (refusal) => {
        this.#silence();
        this.#watchers.dismissAll(refusal);
      },
    });
    this.#timekeeper = new Timekeeper(hosting, game, this.#scribe);
    this.#courier = new Courier(hosting, game.title, stored, {
      change: (command) => this.#scribe.change(command),
      claim: () => this.#timekeeper.claim(),
    });
    this.#adviser = new Adviser(hosting);
    this.#watchers = new Watchers(game, stored, this.#scribe.match);
  }

  get version(): number {
    return this.#scribe.snapshot.version;
  }

  /** Whether an alert is on its way. */
  get sending(): boolean {
    return !this.#courier.idle;
  }

  stateFor(token: Token): TableState {
    const { snapshot, match } = this.#scribe;
    return tableState(snapshot, match, viewerOf(snapshot, token));
  }

  requireHost(token: Token): void {
    requireHost(this.#scribe.snapshot, token);
  }

  async logFor(token: Token, after: number): Promise<LogPage> {
    const { snapshot } = this.#scribe;
    const seat = viewerOf(snapshot, token);
    // A later row may be stored already, and the seats may have moved with it.
    const limit = Math.min(LOG_PAGE, Math.max(0, snapshot.version - after));
    const rows = await this.#rows(after, limit);
    return { items: itemsFor(snapshot, seat, rows), next: rows.length === LOG_PAGE ? after + LOG_PAGE : null };
  }

  async checkpoint(token: Token, version: number, index: number): Promise<unknown> {
    const { snapshot } = this.#scribe;
    viewerOf(snapshot, token);
    return checkpointIn(await this.#rows(version - 1, 1), version, index);
  }

  export(token: Token): Export {
    const { snapshot, match } = this.#scribe;
    const { spareTime } = this.hosting;
    return exportGame(snapshot, match, viewerOf(snapshot, token), async (after, limit) => {
      // One turn for reading the rows, which would otherwise all arrive at once, and one for writing them out.
      await spareTime.turn('whenever');
      const rows = await this.#rows(after, limit);
      await spareTime.turn('whenever');
      return rows;
    });
  }

  hint(token: Token, decision?: string): Promise<Hint> {
    const { snapshot, match } = this.#scribe;
    return this.#adviser.hint(snapshot, match, token, decision);
  }

  /** Shows the table now and as it changes, until the function returned is called. */
  watch(watcher: Watcher): () => void {
    this.#scribe.requirePresent();
    return this.#watchers.add(watcher);
  }

  /** Runs the command on a draft, then commits and publishes what it changed. */
  change<T>(command: (draft: Draft) => T | Promise<T>): Promise<T> {
    return this.hosting.spareTime.forPerson(this.#scribe.change(command));
  }

  changeAsHost(token: Token, command: (draft: Draft) => void): Promise<number> {
    return this.change((draft) => {
      actAsHost(draft, token);
      command(draft);
      return draft.snapshot.version;
    });
  }

  act(token: Token, request: ActRequest): Promise<number> {
    const keys = ['act', request.key];
    return this.#changeOnce({ token, keys, command: (draft, seat, key) => answer(draft, seat, request, key) });
  }

  say(token: Token, request: SayRequest): Promise<number> {
    const keys = ['say', request.key];
    return this.#changeOnce({ token, keys, command: (draft, seat, key) => say(draft, seat, request, key) });
  }

  /** Catches up if the store is at a later revision. */
  learn(revision: number): Promise<void> {
    return this.#scribe.learn(revision);
  }

  /** As it comes into memory. */
  resume(): Promise<void> {
    return this.#timekeeper.resume();
  }

  allowForOutages(): Promise<void> {
    return this.#timekeeper.allowForOutages();
  }

  /** With nobody watching and nothing due by then, it can leave memory. */
  isIdleUntil(time: number): boolean {
    return this.#watchers.size === 0 && !this.sending && (dueAt(this.#scribe.snapshot) ?? time) >= time;
  }

  /** As it leaves memory, so that no timer keeps it there. */
  sleep(): void {
    this.#timekeeper.sleep();
    this.#courier.sleep();
  }

  /** The table has been deleted. */
  drop(): void {
    this.#scribe.drop();
  }

  /** Begins no more due work, and waits for the alerts that are on their way. */
  finish(): Promise<unknown> {
    this.#timekeeper.close();
    return this.#courier.finish();
  }

  close(): Promise<void> {
    this.#silence();
    return this.#scribe.drained();
  }

  #changeOnce(request: Keyed): Promise<number> {
    return this.hosting.spareTime.forPerson(this.#scribe.changeOnce(request));
  }

  #rows(after: number, limit: number): Promise<Row[]> {
    return readLog(this.hosting.store, this.game, this.#scribe.snapshot.id, after, limit);
  }

  #silence(): void {
    this.#timekeeper.close();
    this.#courier.close();
  }
}

import { IllegalAction } from '../kernel/errors.ts';
import type { Game } from '../kernel/game.ts';
import { type Match, resumeMatch } from '../kernel/match.ts';
import type { Hint, LogPage, TableState } from '../protocol/answers.ts';
import type { ActRequest, SayRequest } from '../protocol/requests.ts';
import { Conflict, type LogRow } from '../store/store.ts';
import { type Token, viewerOf } from './access.ts';
import { Alarm } from './alarm.ts';
import { Courier } from './alerts/courier.ts';
import { BrokenMove, playFallbacks } from './bots.ts';
import { say } from './chat.ts';
import { CLAIM_RETRY_MS, type Claims } from './claims.ts';
import { Draft, type Finished } from './draft.ts';
import { hint } from './hint.ts';
import { actAsHost } from './host-role.ts';
import type { Hosting } from './hosting.ts';
import { draftTogether, type Keyed, senderOf } from './keyed.ts';
import { checkpointIn, itemsFor } from './log.ts';
import { answer, playWhatIsDue } from './play.ts';
import { Refusal } from './refusal.ts';
import { dueAt, ousterDueAt, playDueAt, readSnapshot, type Snapshot } from './snapshot.ts';
import { tableState } from './table-state.ts';
import { Pondering } from './thinking/pondering.ts';
import { Turns, type Waiting } from './turns.ts';
import { type Watcher, Watchers } from './watchers.ts';

const LOG_PAGE = 500;
const RETRY_MS = 5000;
/** Nobody could answer while the server was down, so a deadline that it slept through waits for them to reconnect. */
export const RESTART_GRACE_MS = 10_000;

/** One table in memory. It makes one change at a time, and shows a change only once that is on disk. */
export class Table {
  readonly #watchers: Watchers;
  readonly #watching = new Set<Watcher>();
  readonly #courier: Courier;
  readonly #pondering: Pondering;
  readonly #alarm = new Alarm(() => this.#wake());
  readonly #turns = new Turns<Keyed>((group) => this.#serve(group));
  #snapshot: Snapshot;
  #match: Match | null;
  #gone = false;

  constructor(
    private readonly hosting: Hosting,
    private readonly claims: Claims,
    private readonly game: Game,
    snapshot: Snapshot,
  ) {
    this.#snapshot = snapshot;
    this.#match = snapshot.match && resumeMatch(game, snapshot.match);
    this.#watchers = new Watchers(game, snapshot, this.#match);
    this.#courier = new Courier(hosting, game.title, snapshot, {
      change: (command) => this.change(command),
      claim: () => this.#claim(),
    });
    this.#pondering = new Pondering(hosting, game, snapshot, this.#match, () => this.#alarm.set(this.#dueAt));
  }

  get version(): number {
    return this.#snapshot.version;
  }

  /** Whether an alert is on its way. */
  get sending(): boolean {
    return !this.#courier.idle;
  }

  get #dueAt(): number | null {
    const snapshot = this.#snapshot;
    const { servingSince } = this.claims;
    const time = playDueAt(snapshot, !this.#pondering.ready);
    const sleptThrough = [snapshot.wait?.deadline, ousterDueAt(snapshot)].some((due) => due && due < servingSince);
    return time !== null && sleptThrough ? Math.max(time, servingSince + RESTART_GRACE_MS) : time;
  }

  get #isDue(): boolean {
    return (this.#dueAt ?? Number.POSITIVE_INFINITY) <= Date.now();
  }

  /** Does what fell due while it was out of memory, and sets the alarm for the rest. */
  async resume(): Promise<void> {
    if (this.#isDue) await this.#wake();
    else this.#alarm.set(this.#dueAt);
  }

  /** As it leaves memory, so that no timer keeps it there. */
  sleep(): void {
    this.#alarm.set(null);
    this.#courier.sleep();
  }

  /** With nobody watching and nothing due by then, it can leave memory. */
  isIdleUntil(time: number): boolean {
    return this.#watchers.size === 0 && !this.sending && (dueAt(this.#snapshot) ?? time) >= time;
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
    if (this.#gone) throw deleted();
    const stop = this.#watchers.add(watcher);
    this.#watching.add(watcher);
    return () => {
      this.#watching.delete(watcher);
      stop();
    };
  }

  /** Runs the command on a draft, then commits and publishes what it changed. */
  change<T>(command: (draft: Draft) => T | Promise<T>): Promise<T> {
    return this.#turns.take(() => this.#run(command));
  }

  changeAsHost(token: Token, command: (draft: Draft) => void): Promise<number> {
    return this.change((draft) => {
      actAsHost(draft, token);
      command(draft);
      return draft.snapshot.version;
    });
  }

  act(token: Token, request: ActRequest): Promise<number> {
    return this.#share(token, ['act', request.key], (draft, seat, key) => answer(draft, seat, request, key));
  }

  say(token: Token, request: SayRequest): Promise<number> {
    return this.#share(token, ['say', request.key], (draft, seat, key) => say(draft, seat, request, key));
  }

  /** Catches up if the store is at a later revision. */
  async learn(revision: number): Promise<void> {
    const isNews = () => revision > this.#snapshot.revision;
    // It may be of this process's own commit, which is still in the queue.
    if (isNews()) await this.#turns.take(async () => isNews() && this.#catchUp());
  }

  /** The table has been deleted. */
  drop(): void {
    this.#gone = true;
    this.#silence();
    for (const watcher of this.#watching) watcher.dismiss(deleted());
    this.#watching.clear();
  }

  /** Begins no more due work, and waits for the alerts that are on their way. */
  finish(): Promise<unknown> {
    this.#alarm.close();
    return this.#courier.finish();
  }

  async close(): Promise<void> {
    this.#silence();
    await this.#turns.drained();
  }

  #silence(): void {
    this.#alarm.close();
    this.#courier.close();
    this.#pondering.close();
  }

  #share(token: Token, keys: string[], command: Keyed['command']): Promise<number> {
    return this.#turns.share({ token, keys, command });
  }

  /** As many as can share one commit and one update. The others are answered one by one. */
  async #serve(group: Waiting<Keyed>[]): Promise<void> {
    const versions = group.length > 1 && !this.#gone ? await this.#runTogether(group) : [];
    for (const [index, { request, resolve, reject }] of group.entries()) {
      const version = versions[index];
      if (version === undefined) await this.#run((draft) => this.#once(draft, request)).then(resolve, reject);
      else resolve(version);
    }
  }

  async #runTogether(group: Waiting<Keyed>[]): Promise<number[]> {
    const requests = group.map(({ request }) => request);
    const { finished, versions } = await draftTogether(this.#draft(), requests);
    try {
      if (finished) await this.#commit(finished);
      return versions;
    } catch (error) {
      if (error instanceof Conflict) return [];
      throw error;
    }
  }

  /** Resolves to the version that the request made, the first time or any later time that its key is sent. */
  async #once(draft: Draft, request: Keyed): Promise<number> {
    const { snapshot } = draft;
    const { seat, key } = senderOf(snapshot, request);
    const earlier = await this.hosting.store.sequenceOfKey(snapshot.id, key);
    if (earlier === null) request.command(draft, seat, key);
    // It went to another process, or the answer to its commit was lost.
    else if (earlier > snapshot.version) await this.#catchUp();
    return earlier ?? snapshot.version;
  }

  #draft(): Draft {
    return new Draft(this.hosting, this.game, this.#snapshot, this.#match);
  }

  async #commit({ commit, match }: Finished): Promise<void> {
    await this.hosting.store.commit(commit);
    this.#adopt(commit.snapshot, match, commit.rows);
  }

  async #run<T>(command: (draft: Draft) => T | Promise<T>): Promise<T> {
    if (this.#gone) throw deleted();
    const draft = this.#draft();
    try {
      const result = await command(draft);
      const finished = draft.finish();
      if (finished) await this.#commit(finished);
      return result;
    } catch (error) {
      // A command may be refused only because another process's change has not been heard of yet.
      const mayBeStale = error instanceof Conflict || (this.hosting.store.shared && isRefusal(error));
      if (mayBeStale && (await this.#catchUp())) return this.#run(command);
      throw error;
    }
  }

  /** Takes up what another process has written to this table. False if there is nothing new. */
  async #catchUp(): Promise<boolean> {
    const stored = await this.hosting.store.snapshot(this.#snapshot.id);
    if (stored === null && this.#snapshot.revision > 0) {
      this.drop();
      return true;
    }
    const snapshot = stored === null ? null : readSnapshot(stored);
    if (!snapshot || snapshot.revision <= this.#snapshot.revision) return false;
    const rows = await this.hosting.store.log(snapshot.id, this.version, snapshot.version - this.version);
    this.#adopt(snapshot, snapshot.match && resumeMatch(this.game, snapshot.match), rows);
    return true;
  }

  #adopt(snapshot: Snapshot, match: Match | null, rows: readonly LogRow[]): void {
    this.#snapshot = snapshot;
    this.#match = match;
    this.#pondering.follow(snapshot, match, rows);
    this.#alarm.set(this.#dueAt);
    this.#courier.follow(snapshot);
    this.#watchers.publish(snapshot, match, rows);
  }

  /** Whether this process may do the table's due work. If so, it knows of all that the last holder did. */
  async #claim(): Promise<boolean> {
    const { id } = this.#snapshot;
    if (this.claims.isSafe(id)) return true;
    const revision = await this.claims.take(id);
    if (revision !== null) await this.learn(revision);
    return revision !== null;
  }

  async #wake(): Promise<void> {
    try {
      if (!(await this.#claim())) return this.#alarm.set(Date.now() + CLAIM_RETRY_MS);
      await this.change((draft) => {
        // A grace may have begun since the alarm was set.
        if (this.#isDue) playWhatIsDue(draft, this.#pondering.ready);
      }).catch((error: unknown) => {
        if (!(error instanceof BrokenMove)) throw error;
        this.hosting.report(error);
        return this.change(playFallbacks);
      });
      this.#alarm.set(this.#dueAt);
    } catch (error) {
      if (!this.#gone) this.hosting.report(error);
      this.#alarm.set(Date.now() + RETRY_MS);
    }
  }
}

function deleted(): Refusal {
  return new Refusal('unknown', 'This table was idle for long, and has been deleted.');
}

function isRefusal(error: unknown): boolean {
  return error instanceof Refusal || error instanceof IllegalAction;
}

import { gameNamed } from '../games/registry.ts';
import { FORMAT } from '../kernel/format.ts';
import type { Game } from '../kernel/game.ts';
import { times } from '../kernel/lists.ts';
import { checkSetup } from '../kernel/match.ts';
import { quote } from '../kernel/words.ts';
import type { Seated } from '../protocol/answers.ts';
import type { OpenRequest } from '../protocol/requests.ts';
import { NO_TALLY } from '../protocol/tally.ts';
import { Conflict, Unavailable } from '../store/store.ts';
import { Chore } from './chore.ts';
import { Claims } from './claims.ts';
import { clockFrom } from './clock.ts';
import { dueWork } from './due-work.ts';
import type { Hosting, Services } from './hosting.ts';
import { KeySecrets } from './key-secrets.ts';
import { sitDown } from './lobby.ts';
import { Refusal } from './refusal.ts';
import { expiry } from './retention.ts';
import { newCode, newTableId } from './secrets.ts';
import type { Snapshot } from './snapshot.ts';
import { SpareTime } from './spare-time.ts';
import { readSnapshot } from './stored.ts';
import { Table } from './table.ts';
import { BEAT_EVERY_MS, Uptime } from './uptime.ts';

/** An idle table is swept from memory after this long without a request. */
export const SWEEP_MS = 60_000;
/** How often the tables in memory are looked over, for idleness and for changes whose notices were missed. */
export const ROUND_MS = 5000;

/** All the tables of one server: those in use are in memory, and the rest are loaded when asked for or due. */
export class Tables {
  readonly secrets: KeySecrets;
  readonly #loaded = new Map<string, Table>();
  /** Only of the last `SWEEP_MS`. */
  readonly #askedAt = new Map<string, number>();
  readonly #services: Services;
  readonly #claims: Claims;
  readonly #chores: Record<'beats' | 'rounds' | 'dueWork' | 'expiry', Chore>;
  #closed = false;

  constructor(
    private readonly hosting: Hosting,
    private readonly games: readonly Game[],
  ) {
    const { store, report } = hosting;
    this.secrets = new KeySecrets(store);
    this.#claims = new Claims(store);
    const uptime = new Uptime(store, () => {
      for (const table of this.#loaded.values()) void table.allowForOutages();
    });
    this.#services = { ...hosting, claims: this.#claims, uptime, spareTime: new SpareTime() };
    this.#chores = {
      beats: new Chore(BEAT_EVERY_MS, () => uptime.beat(), report),
      rounds: new Chore(ROUND_MS, () => this.#goRound(), report),
      dueWork: dueWork(hosting, this.#claims, {
        sending: () => [...this.#loaded].flatMap(([id, table]) => (table.sending ? id : [])),
        takeUp: async (id, revision) => (this.#loaded.get(id) ?? (await this.#load(id))).learn(revision),
      }),
      expiry: expiry(hosting, (id) => this.#drop(id)),
    };
    void this.#chores.beats.start();
    void this.#chores.rounds.start();
    store.follow({
      changed: (id, revision) => this.#learn(id, revision).catch(report),
      reconnected: () => this.#refresh([...this.#loaded.keys()]).catch(report),
    });
  }

  get inMemory(): number {
    return this.#loaded.size;
  }

  /** From now on, deadlines, bots' turns and alerts go on at tables that nobody asks for, and old tables expire. */
  async resume(): Promise<void> {
    void this.#chores.expiry.start();
    await this.#chores.dueWork.start();
  }

  async open(request: OpenRequest): Promise<Seated & { code: string }> {
    const game = gameNamed(request.game, this.games);
    const options = checkSetup(game, request.seats, request.options);
    const { key, name } = request;
    const id = key === undefined ? newTableId() : await this.secrets.tableIdFor({ ...request, key });
    const token = await this.secrets.tokenFor(id, request);
    const isRepeat = key !== undefined && (await this.hosting.store.revisions([id])).has(id);
    if (!isRepeat) {
      const table = new Table(this.#services, game, emptyTable(id, game, options, request));
      try {
        await table.change((draft) => sitDown(draft, { name }, token));
        this.#requireOpen();
      } catch (error) {
        // The code was taken, so draw another.
        if (error instanceof Conflict) return this.open(request);
        throw error;
      }
      // A repeat that came at the same moment may have loaded it.
      if (this.#loaded.has(id)) await table.close();
      else this.#loaded.set(id, table);
      this.#askedAt.set(id, Date.now());
    }
    const { seat, host, code } = ((!isRepeat && this.#loaded.get(id)) || (await this.get(id))).stateFor(token);
    return { table: id, seat: seat ?? host, token, code };
  }

  /** The table, with all that any process has acknowledged by now. */
  async get(id: string): Promise<Table> {
    this.#askedAt.set(id, Date.now());
    const table = this.#loaded.get(id) ?? (await this.#load(id));
    if (this.hosting.store.shared) await this.#refresh([id]);
    if (!this.#loaded.has(id)) throw unknown(id);
    return table;
  }

  /** Reads the code as people type it: in either case, with or without spaces. */
  async idForCode(typed: string): Promise<string> {
    const id = await this.hosting.store.tableWithCode(typed.replace(/[\s-]/g, '').toUpperCase());
    if (id === null) throw new Refusal('unknown', `No table has the code ${quote(typed)}.`);
    return id;
  }

  /** Begins no more due work, and waits for the alerts that are on their way. */
  finish(): Promise<unknown> {
    return Promise.all([...this.#loaded.values()].map((table) => table.finish()));
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.#chores).map((chore) => chore.stop()));
    this.#closed = true;
    const tables = [...this.#loaded.values()];
    this.#loaded.clear();
    await Promise.all(tables.map((table) => table.close()));
    await this.#claims.release().catch(this.hosting.report);
  }

  async #load(id: string): Promise<Table> {
    const snapshot = await readSnapshot(this.hosting.store, this.games, id);
    if (snapshot === null) throw unknown(id);
    this.#requireOpen();
    const game = gameNamed(snapshot.game, this.games);
    // Another request may have loaded it meanwhile.
    const loaded = this.#loaded.get(id);
    if (loaded) return loaded;
    const table = new Table(this.#services, game, snapshot);
    this.#loaded.set(id, table);
    await table.resume();
    return table;
  }

  /** A table that came into memory after the close would keep its timers, and so the process. */
  #requireOpen(): void {
    if (this.#closed) throw new Unavailable('the server is stopping');
  }

  async #learn(id: string, revision: number | null): Promise<void> {
    if (revision === null) this.#drop(id);
    else await this.#loaded.get(id)?.learn(revision);
  }

  async #refresh(ids: string[]): Promise<void> {
    const revisions = await this.hosting.store.revisions(ids);
    await Promise.all(ids.map((id) => this.#learn(id, revisions.get(id) ?? null)));
  }

  #drop(id: string): void {
    this.#loaded.get(id)?.drop();
    this.#loaded.delete(id);
  }

  async #goRound(): Promise<void> {
    const now = Date.now();
    for (const [id, time] of this.#askedAt) if (now - time >= SWEEP_MS) this.#askedAt.delete(id);
    for (const [id, table] of this.#loaded) {
      // While the claim lasts, other servers count on this one to see to the table.
      const wanted = this.#askedAt.has(id) || this.#claims.has(id);
      if (wanted || !table.isIdleUntil(now + SWEEP_MS)) continue;
      this.#loaded.delete(id);
      table.sleep();
    }
    if (this.hosting.store.shared) await this.#refresh([...this.#loaded.keys()]);
  }
}

function emptyTable(id: string, game: Game, options: unknown, request: OpenRequest): Snapshot {
  return {
    format: FORMAT,
    id,
    code: newCode(),
    game: game.id,
    options,
    version: 0,
    revision: 0,
    host: 0,
    occupants: times(request.seats, () => null),
    ...clockFrom(request),
    pausedAt: null,
    downtime: 0,
    ouster: null,
    handovers: [],
    noticeFloor: 0,
    pace: 'calm',
    hurried: false,
    startedAt: null,
    match: null,
    wait: null,
    playedFor: [],
    results: [],
    tally: NO_TALLY,
    undoable: null,
  };
}

function unknown(id: string): Refusal {
  return new Refusal('unknown', `There is no table ${quote(id)} on this server.`);
}

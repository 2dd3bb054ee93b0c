import { gameNamed } from '../../games/registry.ts';
import type { Game } from '../../kernel/game.ts';
import { quote } from '../../kernel/words.ts';
import { Unavailable } from '../../store/store.ts';
import { Refusal } from '../model/refusal.ts';
import { readSnapshot } from '../model/stored.ts';
import type { TableContext } from './context.ts';
import { Table } from './table.ts';

/** An idle table is swept from memory after this long without a request. */
export const SWEEP_MS = 60_000;
/** How often the tables in memory are looked over, for idleness and for changes whose notices were missed. */
export const LOOK_OVER_MS = 5000;

/** The tables in one server's memory. One is loaded when it is asked for or due, and swept out when it is idle. */
export class LoadedTables {
  readonly #tables = new Map<string, Table>();
  /** Only of the last `SWEEP_MS`. */
  readonly #askedAt = new Map<string, number>();
  #closed = false;

  constructor(
    private readonly context: TableContext,
    private readonly games: readonly Game[],
  ) {
    context.store.follow({
      changed: (id, revision) => this.#learn(id, revision).catch(context.report),
      reconnected: () => this.#refresh([...this.#tables.keys()]).catch(context.report),
    });
  }

  get all(): Table[] {
    return [...this.#tables.values()];
  }

  /** The tables with an alert on its way, which may take longer than a lease. */
  get sending(): string[] {
    return [...this.#tables].flatMap(([id, table]) => (table.sending ? id : []));
  }

  /** The table, with all that any process has acknowledged by now. */
  async get(id: string): Promise<Table> {
    this.#askedAt.set(id, Date.now());
    const table = this.#tables.get(id) ?? (await this.#load(id));
    if (this.context.store.shared) await this.#refresh([id]);
    if (!this.#tables.has(id)) throw unknown(id);
    return table;
  }

  /** Brings the table into memory at that revision or later, where its own alarms do the rest. */
  async takeUp(id: string, revision: number): Promise<void> {
    await (this.#tables.get(id) ?? (await this.#load(id))).learn(revision);
  }

  /** Keeps a table that has just been opened, unless a repeat that came at the same moment has loaded it. */
  async keep(id: string, table: Table): Promise<Table> {
    this.#requireOpen();
    this.#askedAt.set(id, Date.now());
    const loaded = this.#tables.get(id);
    if (loaded) await table.close();
    else this.#tables.set(id, table);
    return loaded ?? table;
  }

  /** The table has been deleted. */
  drop(id: string): void {
    this.#tables.get(id)?.drop();
    this.#tables.delete(id);
  }

  async lookOver(): Promise<void> {
    const { claims, store } = this.context;
    const now = Date.now();
    for (const [id, time] of this.#askedAt) if (now - time >= SWEEP_MS) this.#askedAt.delete(id);
    for (const [id, table] of this.#tables) {
      // While the claim lasts, other servers count on this one to see to the table.
      const wanted = this.#askedAt.has(id) || claims.has(id);
      if (wanted || !table.isIdleUntil(now + SWEEP_MS)) continue;
      this.#tables.delete(id);
      table.sleep();
    }
    if (store.shared) await this.#refresh([...this.#tables.keys()]);
  }

  async close(): Promise<void> {
    this.#closed = true;
    const { all } = this;
    this.#tables.clear();
    await Promise.all(all.map((table) => table.close()));
  }

  async #load(id: string): Promise<Table> {
    const snapshot = await readSnapshot(this.context.store, this.games, id);
    if (snapshot === null) throw unknown(id);
    this.#requireOpen();
    const game = gameNamed(snapshot.game, this.games);
    // Another request may have loaded it meanwhile.
    const loaded = this.#tables.get(id);
    if (loaded) return loaded;
    const table = new Table(this.context, game, snapshot);
    this.#tables.set(id, table);
    await table.resume();
    return table;
  }

  /** A table that came into memory after the close would keep its timers, and so the process. */
  #requireOpen(): void {
    if (this.#closed) throw new Unavailable('the server is stopping');
  }

  async #learn(id: string, revision: number | null): Promise<void> {
    if (revision === null) this.drop(id);
    else await this.#tables.get(id)?.learn(revision);
  }

  async #refresh(ids: string[]): Promise<void> {
    const revisions = await this.context.store.revisions(ids);
    await Promise.all(ids.map((id) => this.#learn(id, revisions.get(id) ?? null)));
  }
}

function unknown(id: string): Refusal {
  return new Refusal('unknown', `There is no table ${quote(id)} on this server.`);
}

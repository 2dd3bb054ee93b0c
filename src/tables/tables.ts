import { gameNamed } from '../games/registry.ts';
import type { Game } from '../kernel/game.ts';
import { times } from '../kernel/lists.ts';
import { checkSetup } from '../kernel/match.ts';
import { quote } from '../kernel/words.ts';
import type { Seated } from '../protocol/answers.ts';
import type { OpenRequest } from '../protocol/requests.ts';
import { Conflict } from '../store/store.ts';
import { clockFrom } from './clock.ts';
import type { Hosting } from './hosting.ts';
import { join } from './lobby.ts';
import { Refusal } from './refusal.ts';
import { newCode, newTableId } from './secrets.ts';
import { readSnapshot, SNAPSHOT_FORMAT } from './snapshot.ts';
import { Table } from './table.ts';

/** An idle table leaves memory after one to two of these without a request. */
export const SWEEP_MS = 60_000;

/** All the tables of one server: those in use are in memory, and the rest are loaded when asked for. */
export class Tables {
  readonly #loaded = new Map<string, Table>();
  readonly #lately = new Set<string>();
  readonly #sweeper = setInterval(() => this.#sweep(), SWEEP_MS).unref();

  constructor(
    private readonly hosting: Hosting,
    private readonly games: readonly Game[],
  ) {}

  get inMemory(): number {
    return this.#loaded.size;
  }

  /** Loads the tables with a deadline, a bot's turn or an alert ahead, so that they go on after a restart. */
  async resume(): Promise<void> {
    for (const id of await this.hosting.store.tablesDue()) await this.get(id).catch(this.hosting.report);
  }

  async open(request: OpenRequest): Promise<Seated & { code: string }> {
    const game = gameNamed(request.game, this.games);
    const options = checkSetup(game, request.seats, request.options);
    const [id, code] = [newTableId(), newCode()];
    const table = new Table(this.hosting, game, {
      format: SNAPSHOT_FORMAT,
      id,
      code,
      game: game.id,
      options,
      version: 0,
      revision: 0,
      host: 0,
      occupants: times(request.seats, () => null),
      ...clockFrom(request),
      pausedAt: null,
      ouster: null,
      pace: 'calm',
      hurried: false,
      startedAt: null,
      match: null,
      wait: null,
      playedFor: [],
      results: [],
      undoable: null,
    });
    try {
      const seated = await table.change((draft) => join(draft, request.name));
      this.#loaded.set(id, table);
      return { ...seated, code };
    } catch (error) {
      // The code was taken, so draw another.
      if (error instanceof Conflict) return this.open(request);
      throw error;
    }
  }

  async get(id: string): Promise<Table> {
    const table = this.#loaded.get(id) ?? (await this.#load(id));
    this.#lately.add(id);
    return table;
  }

  /** Reads the code as people type it: in either case, with or without spaces. */
  async idForCode(typed: string): Promise<string> {
    const id = await this.hosting.store.tableWithCode(typed.replace(/[\s-]/g, '').toUpperCase());
    if (id === null) throw new Refusal('unknown', `No table has the code ${quote(typed)}.`);
    return id;
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    await Promise.all([...this.#loaded.values()].map((table) => table.close()));
  }

  async #load(id: string): Promise<Table> {
    const stored = await this.hosting.store.snapshot(id);
    if (stored === null) throw new Refusal('unknown', `There is no table ${quote(id)} on this server.`);
    const snapshot = readSnapshot(stored);
    // Another request may have loaded it meanwhile.
    const table = this.#loaded.get(id) ?? new Table(this.hosting, gameNamed(snapshot.game, this.games), snapshot);
    this.#loaded.set(id, table);
    return table;
  }

  #sweep(): void {
    for (const [id, table] of this.#loaded) {
      if (table.idle && !this.#lately.has(id)) this.#loaded.delete(id);
    }
    this.#lately.clear();
  }
}

import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { gameNamed } from '../../src/games/registry.ts';
import { createBot } from '../../src/kernel/bots.ts';
import { seededDice } from '../../src/kernel/dice.ts';
import { sumOf } from '../../src/kernel/lists.ts';
import { readLocation } from '../../src/store/location.ts';
import { openPostgres } from '../../src/store/postgres/open.ts';
import { openSqlite } from '../../src/store/sqlite/open.ts';
import { serve } from '../support/cli.ts';
import { clientOf } from '../support/client.ts';
import { Ledger } from './ledger.ts';
import { must, send, stateOf } from './requests.ts';

const NAMES = ['Livia', 'Titus', 'Cato'];
/** Where the seats outnumber the people, bots write too. */
const PLACES = [
  ...[3, 3, 3, 5].map((seats) => ({ game: 'caesar', seats })),
  ...[3, 3, 4].map((seats) => ({ game: 'republic', seats })),
];
/** The kill comes this long at most after each game has had a few actions acknowledged. */
const KILL_WITHIN_MS = 100;
const ACTIONS_BEFORE_KILL = 8;

/** Plays both games at a server, kills it with SIGKILL in the thick of that, starts it again and looks at what is left. */
export class KillRun {
  totals = { kills: 0, unanswered: 0, storedUnanswered: 0 };
  #places = PLACES.map((setup) => ({ setup, table: null }));
  /** Those that are not known to be over and audited. */
  #active = [];
  #tables = [];
  #dice = seededDice(44);
  #keys = 0;
  #server = null;

  constructor(database) {
    this.database = database;
  }

  get tables() {
    return this.#tables.length;
  }

  acknowledged(game) {
    return sumOf(this.#tables, (table) => (table.game === game ? table.ledger.size : 0));
  }

  async start() {
    const server = await serve(['--port', '0', '--database', this.database, '--log-level', 'error']);
    this.#server = { ...server, ...clientOf(server.url), killed: false };
  }

  async stop() {
    await this.#server?.stop('SIGKILL');
  }

  /** `meanwhile` is done while the server is dead. */
  async round(meanwhile) {
    await this.#playUntilKilled();
    this.totals.kills++;
    await meanwhile?.();
    await this.start();
    await this.#audit(this.#active);
    this.#active = this.#places.flatMap(({ table }) => table ?? []);
  }

  /** Reads every table again, from its first row. */
  async auditAll() {
    for (const { ledger } of this.#tables) ledger.rewind();
    await this.#audit(this.#tables);
  }

  async #playUntilKilled() {
    const server = this.#server;
    const goals = ['caesar', 'republic'].map((game) => [game, this.acknowledged(game) + ACTIONS_BEFORE_KILL]);
    const faults = [];
    // After the kill, a request may fail but must not be answered wrongly.
    const note = (error) => (!server.killed || error instanceof assert.AssertionError) && faults.push(error);
    const playing = this.#places.map((place) => this.#keepPlaying(server, place).catch(note));
    while (faults.length === 0 && goals.some(([game, goal]) => this.acknowledged(game) < goal)) await setTimeout(5);
    await setTimeout(this.#dice.roll(KILL_WITHIN_MS));
    server.killed = true;
    assert.deepEqual(await server.stop('SIGKILL'), [null, 'SIGKILL'], `The server ended by itself: ${server.logged()}`);
    await Promise.all(playing);
    if (faults.length > 0) throw faults[0];
    assert.equal(server.logged(), '');
  }

  async #keepPlaying(server, place) {
    while (!server.killed) {
      place.table ??= await this.#open(server, place.setup);
      const { table } = place;
      const { startedAt, outcome } = await stateOf(server, table);
      if (startedAt === null) await must(server.tableAt(table).post('start', {}, 0));
      else if (outcome && gameNamed(table.game).rematch) await must(server.tableAt(table).post('again', {}, 0));
      else if (outcome) place.table = null;
      else await this.#playOnce(server, table);
    }
  }

  async #open(server, setup) {
    const { table: id, tokens } = await server.lobby(NAMES, setup);
    const table = { table: id, tokens, game: setup.game, ledger: new Ledger(id), unanswered: new Set() };
    this.#tables.push(table);
    this.#active.push(table);
    return table;
  }

  /** Everybody who is asked answers at once. */
  async #playOnce(server, table) {
    const bot = createBot(gameNamed(table.game), 'steady', { dice: this.#dice });
    const turns = await Promise.allSettled(
      NAMES.map(async (_, seat) => {
        const { view, decisions } = await stateOf(server, table, seat);
        if (!decisions.some(({ required }) => required)) return setTimeout(5);
        const action = JSON.parse(JSON.stringify(bot.choose(view, decisions)));
        const { id } = decisions.find(({ type }) => type === action.type);
        const sent = { seat, request: { key: `${this.#keys++}`, decision: id, action } };
        table.unanswered.add(sent);
        await send(server, table, sent);
      }),
    );
    const failures = turns.flatMap(({ reason }) => reason ?? []);
    if (failures.length > 0) throw failures.find((error) => error instanceof assert.AssertionError) ?? failures[0];
  }

  async #audit(tables) {
    const server = this.#server;
    const location = readLocation(this.database);
    const store = await (location.kind === 'sqlite' ? openSqlite(location.name) : openPostgres(location));
    try {
      for (const table of tables) {
        const { version } = await stateOf(server, table);
        table.ledger.checkReached(version);
        // As a browser does, whether or not it was stored.
        for (const sent of [...table.unanswered]) {
          this.totals.unanswered++;
          if ((await send(server, table, sent)) <= version) this.totals.storedUnanswered++;
        }
        await table.ledger.audit(store, await stateOf(server, table));
      }
    } finally {
      await store.close();
    }
  }
}

/** Resolves to the totals of so many rounds, or throws at the first broken promise. */
export async function killRun(database, kills, afterEach) {
  const run = new KillRun(database);
  try {
    await run.start();
    while (run.totals.kills < kills) {
      await run.round();
      afterEach?.(run.totals.kills);
    }
    await run.auditAll();
  } finally {
    await run.stop();
  }
  return {
    ...run.totals,
    tables: run.tables,
    caesar: run.acknowledged('caesar'),
    republic: run.acknowledged('republic'),
  };
}

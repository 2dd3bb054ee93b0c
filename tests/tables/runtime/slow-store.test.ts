import { expect, onTestFinished, test, vi } from 'vitest';
import { games } from '../../../src/games/registry.ts';
import { openRequest } from '../../../src/protocol/requests.ts';
import { openSqlite } from '../../../src/store/sqlite/open.ts';
import { Unavailable } from '../../../src/store/store.ts';
import { join, start, unseat } from '../../../src/tables/commands/lobby.ts';
import { Tables } from '../../../src/tables/runtime/tables.ts';

async function server() {
  const store = await openSqlite(':memory:');
  onTestFinished(() => store.close());
  function boot() {
    const tables = new Tables({ store, botPauseMs: 900, thinkers: {}, report: expect.unreachable }, games);
    onTestFinished(() => tables.close());
    return tables;
  }
  return { store, boot };
}

/** The store does what it is next asked, and its answer waits for `meanwhile`. */
function delayAnswer(store, method, meanwhile) {
  const real = store[method];
  vi.spyOn(store, method).mockImplementationOnce(async (...given) => {
    const answer = await real(...given);
    await meanwhile();
    return answer;
  });
}

test('a log that is read as the seats close up holds no cards of the seat that the reader had', async () => {
  const { store, boot } = await server();
  const tables = boot();
  const request = { game: 'republic', seats: 5, name: 'Livia', options: { designedStatesmen: false } };
  const table = await tables.get((await tables.open(openRequest.parse(request))).table);
  const guests = [];
  for (const name of ['Titus', 'Julia', 'Gaius', 'Marcia'])
    guests.push(await table.change((draft) => join(draft, name)));
  await table.change((draft) => unseat(draft, 1, 1));
  async function audiences() {
    const { items } = await table.logFor(guests[1].token, 0);
    return [...new Set(items.flatMap(({ events = [] }) => events.flatMap(({ audience = [] }) => audience)))];
  }

  const read = [];
  delayAnswer(store, 'commit', async () => read.push(await audiences()));
  await table.change((draft) => start(draft, { bots: 0, bot: 'steady' }));
  expect([...read, await audiences()]).toEqual([[], [1]]);
});

test('a table that is being opened or loaded when the server stops is not kept', async () => {
  const { store, boot } = await server();
  const request = openRequest.parse({ game: 'caesar', seats: 2, name: 'Livia' });
  const { table: id } = await boot().open(request);
  const ways = { commit: (tables) => tables.open(request), snapshot: (tables) => tables.get(id) };
  for (const [method, ask] of Object.entries(ways)) {
    const tables = boot();
    delayAnswer(store, method, () => tables.close());
    await expect(ask(tables)).rejects.toBeInstanceOf(Unavailable);
    expect(tables.inMemory).toBe(0);
  }
});

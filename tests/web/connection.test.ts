import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { openSqlite } from '../../src/store/sqlite/open.ts';
import { Unavailable } from '../../src/store/store.ts';
import { api } from '../../src/web/api.ts';
import { Connection } from '../../src/web/table/connection.ts';
import { runningApp } from '../support/app.ts';
import { scratchFolder } from '../support/cli.ts';

/** A page's connection to a real table. The page's timers ring only when the test says so. */
async function connected() {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const store = await openSqlite(join(folder.path, 'ides.sqlite'));
  const app = await runningApp({ store });
  const table = await app.game(['Livia', 'Titus']);
  const timers = [];
  const page = { setTimeout: (ring, ms) => void timers.push({ ring, ms }), addEventListener() {} };
  for (const [name, value] of Object.entries({ window: page, document: page, location: new URL(app.url), WebSocket })) {
    vi.stubGlobal(name, value);
  }
  const read = async (path, token) => (await app.send('GET', path, undefined, token)).body;
  const get = vi.spyOn(api, 'get').mockImplementation(read);
  const listener = { show: vi.fn(), troubled: vi.fn(), shutOut: vi.fn() };
  const connection = new Connection(table.table, table.tokens[0], listener);
  onTestFinished(() => {
    connection.close();
    get.mockRestore();
    vi.unstubAllGlobals();
  });
  await vi.waitUntil(() => listener.show.mock.lastCall, { timeout: 30_000 });
  const { id } = (await table.state(0)).decisions[0];

  const retry = () => timers.findIndex(({ ms }) => ms === 1000);
  return {
    store,
    table,
    connection,
    trouble: () => listener.troubled.mock.lastCall[0],
    pick: (step) => connection.act(id, { type: 'pick', step }),
    awaitingRetry: () => vi.waitUntil(() => retry() >= 0, { timeout: 30_000 }),
    passSecond: () => timers.splice(retry(), 1)[0].ring(),
  };
}

test('a pick made while the database is down is resent until it is stored, ahead of a later one', async () => {
  const { store, table, trouble, pick, awaitingRetry, passSecond } = await connected();
  vi.spyOn(store, 'commit').mockRejectedValueOnce(new Unavailable()).mockRejectedValueOnce(new Unavailable());
  const picks = Promise.all([pick(1), pick(2)]);
  for (const _ of ['refused', 'refused again']) {
    await awaitingRetry();
    expect([trouble(), (await table.state(0)).view.pick]).toEqual(['unsaved', null]);
    passSecond();
  }
  await picks;
  expect([trouble(), (await table.state(0)).view.pick]).toEqual([null, 2]);
});

test('a message that was stored, though it got a 503, counts once', async () => {
  const { store, table, connection, awaitingRetry, passSecond } = await connected();
  const commit = store.commit.bind(store);
  vi.spyOn(store, 'commit').mockImplementationOnce(async (change) => {
    await commit(change);
    throw new Unavailable();
  });
  const said = connection.say('Ave', null);
  await awaitingRetry();
  passSecond();
  await said;
  const { items } = (await table.get('log', 1)).body;
  expect(items.filter(({ type }) => type === 'message')).toMatchObject([{ text: 'Ave' }]);
});

test('a request that the rules refuse is not resent, and the next one goes', async () => {
  const { table, trouble, pick } = await connected();
  const [back, forward] = await Promise.allSettled([pick(-1), pick(1)]);
  expect([back.reason.status, forward.status, trouble()]).toEqual([422, 'fulfilled', null]);
  expect((await table.state(0)).view.pick).toBe(1);
});

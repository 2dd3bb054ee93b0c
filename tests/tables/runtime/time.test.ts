import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { games } from '../../../src/games/registry.ts';
import { openRequest, timerRequest } from '../../../src/protocol/requests.ts';
import { openSqlite } from '../../../src/store/sqlite/open.ts';
import { setTimer } from '../../../src/tables/commands/clock.ts';
import { join, start } from '../../../src/tables/commands/lobby.ts';
import { OPENING_GRACE_MS } from '../../../src/tables/commands/wait.ts';
import { SWEEP_MS } from '../../../src/tables/runtime/loaded-tables.ts';
import { Tables } from '../../../src/tables/runtime/tables.ts';
import { spareTurns } from '../../support/serving.ts';

const BOT_PAUSE_MS = 900;
let store;
let reported;

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'] });
  store = await openSqlite(':memory:');
  reported = [];
});

afterEach(async () => {
  await store.close();
  vi.useRealTimers();
});

const newServer = () =>
  new Tables({ store, thinkers: {}, botPauseMs: BOT_PAUSE_MS, report: (error) => reported.push(error) }, games);

/** Livia and Titus, and bots in any other seats. */
async function game(tables, { seats = 2, timer = null } = {}) {
  const { table: id, token } = await tables.open(openRequest.parse({ game: 'caesar', seats, name: 'Livia', timer }));
  const table = await tables.get(id);
  const guest = await table.change((draft) => join(draft, 'Titus'));
  await table.changeAsHost(token, (draft) => start(draft, { bot: 'steady' }));
  return { id, table, tokens: [token, guest.token] };
}

function pick(table, token, step) {
  const { decisions, version } = table.stateFor(token);
  return table.act(token, { key: `${version}`, decision: decisions[0].id, action: { type: 'pick', step } });
}

/** Lets time pass, and whatever it set off reach the disk. */
async function viewAfter(ms, table) {
  await vi.advanceTimersByTimeAsync(ms);
  await spareTurns();
  await table.change(() => {});
  return table.stateFor(null).view;
}

test('bots pick after their pause', async () => {
  const { table } = await game(newServer(), { seats: 4 });
  expect((await viewAfter(BOT_PAUSE_MS - 1, table)).picked).toEqual([false, false, false, false]);
  expect((await viewAfter(1, table)).picked).toEqual([false, false, true, true]);
});

test('the timer picks for a leaver, keeps the picks made, and starts afresh each round', async () => {
  const { table, tokens } = await game(newServer(), { timer: 15 });
  await viewAfter(OPENING_GRACE_MS, table);
  await pick(table, tokens[0], 0);
  expect((await viewAfter(14_999, table)).round).toBe(1);
  expect(await viewAfter(1, table)).toMatchObject({ round: 2, lastPicks: [0, expect.any(Number)] });
  expect(table.stateFor(tokens[1])).toMatchObject({ playedFor: [1], wait: { deadline: Date.now() + 15_000 } });
  expect([null, tokens[0]].map((token) => table.stateFor(token).playedFor)).toEqual([[], []]);
});

test('without a timer a table waits for ever, until the host sets one', async () => {
  const { table, tokens } = await game(newServer());
  await pick(table, tokens[0], 0);
  expect((await viewAfter(3_600_000, table)).round).toBe(1);
  await table.changeAsHost(tokens[0], (draft) => setTimer(draft, timerRequest.parse({ timer: 30 })));
  expect((await viewAfter(30_000, table)).round).toBe(2);
});

test('a deadline outlives the server, and stands still while that is down', async () => {
  const before = newServer();
  const { id, table, tokens } = await game(before, { timer: 15 });
  await pick(table, tokens[0], 0);
  await before.close();
  await vi.advanceTimersByTimeAsync(600_000);

  const after = newServer();
  await after.resume();
  expect(after.inMemory).toBe(1);
  const resumed = await after.get(id);
  expect((await viewAfter(OPENING_GRACE_MS + 14_999, resumed)).round).toBe(1);
  expect((await viewAfter(1, resumed)).round).toBe(2);
});

test('an idle table leaves memory and comes back, and a watched one stays', async () => {
  const tables = newServer();
  const [idle, watched] = [await game(tables), await game(tables)];
  await pick(idle.table, idle.tokens[0], 2);
  watched.table.watch({ token: null, show() {}, dismiss() {} });
  await vi.advanceTimersByTimeAsync(2 * SWEEP_MS);
  expect(tables.inMemory).toBe(1);
  expect((await tables.get(idle.id)).stateFor(idle.tokens[0]).view.pick).toBe(2);
});

test('a change that cannot be stored is shown to nobody, and a bot’s is tried again', async () => {
  const { table, tokens } = await game(newServer(), { seats: 3 });
  const show = vi.fn();
  table.watch({ token: null, show, dismiss() {} });
  const full = vi.spyOn(store, 'commit').mockRejectedValue(new Error('The disk is full.'));
  await expect(pick(table, tokens[0], 1)).rejects.toThrow('full');
  expect((await viewAfter(BOT_PAUSE_MS, table)).picked).toEqual([false, false, false]);
  expect([show.mock.calls.length, reported.length]).toEqual([1, 1]);
  full.mockRestore();
  expect((await viewAfter(5000, table)).picked).toEqual([false, false, true]);
});

test('two servers on one database lose neither’s action', async () => {
  const { id, table, tokens } = await game(newServer());
  const elsewhere = await newServer().get(id);
  await Promise.all([pick(table, tokens[0], 2), pick(elsewhere, tokens[1], 0)]);
  expect((await newServer().get(id)).stateFor(null).view.spaces).toEqual([3, 1]);
});

import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { countOf, range } from '../../src/kernel/lists.ts';
import { HEARTBEAT_MS, LIMITS } from '../../src/protocol/limits.ts';
import { openSqlite } from '../../src/store/sqlite/open.ts';
import { runningApp } from '../support/app.ts';
import { bystanders } from './bystanders.ts';

/** The troublesome client comes through a proxy, so as to have an address of his own. */
const HIS = { 'x-forwarded-for': '192.0.2.1' };
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

/** The clock stands still, so that no limit is renewed however slow the machine. */
async function troubled(settings) {
  vi.setSystemTime(Date.now());
  onTestFinished(() => void vi.useRealTimers());
  const store = await openSqlite(':memory:');
  const app = await runningApp({ store, rateLimited: true, trustedProxies: ['loopback'], ...settings });
  const table = await app.game(['Clodius', 'Milo', 'Curio'], { game: 'republic' });
  const get = (path) => fetch(`${app.url}/api${path}`, { headers: HIS });
  return { ...app, store, table, get, expectPlaying: await bystanders(app) };
}

/** Both ends of a connection, of which his reads nothing. */
async function connection({ server }) {
  const client = connect(server.address().port, '127.0.0.1').on('error', () => {});
  onTestFinished(() => client.destroy());
  const accepted = [];
  const note = (socket) => accepted.push(socket);
  server.on('connection', note);
  await once(client, 'connect');
  const own = () => accepted.find(({ remotePort }) => remotePort === client.localPort);
  await eventually(own).toBeDefined();
  server.off('connection', note);
  return { client, served: own() };
}

async function connections(app, count) {
  const clients = [];
  for (const _ of range(count)) clients.push((await connection(app)).client);
  return clients;
}

/** How many requests he sends at once on a connection. */
const DEPTH = 30;

const head = (method, path, more = '') =>
  `${method} /api${path} HTTP/1.1\r\nHost: ides\r\nX-Forwarded-For: ${HIS['x-forwarded-for']}\r\n${more}\r\n`;

/** Both ends of his WebSocket. */
async function socketOf({ url, table, sockets }, { hello = true, ...options } = {}) {
  const client = new WebSocket(`${url.replace('http', 'ws')}/api${table.path}/live`, { headers: HIS, ...options });
  client.on('error', () => {});
  onTestFinished(() => client.terminate());
  await once(client, 'open');
  const served = [...sockets].at(-1);
  const greet = () => client.send(JSON.stringify({ type: 'hello', token: table.tokens[0] }));
  if (hello) await Promise.all([once(client, 'message'), greet()]);
  return { client, served, greet };
}

const POST = head('POST', '/tables', 'Content-Type: application/json\r\nContent-Length: 60000\r\n');

test.each([
  ['says nothing', '', ''],
  ['never finishes its headers', 'GET /api/health HTTP/1.1\r\nX-Slow: ', 'a'],
  ['never sends its body', POST, ''],
  ['sends its body a byte at a time', POST, ' '],
])('a client that %s is dropped', async (_, opening, drop) => {
  const app = await runningApp({ patienceMs: 300 });
  const { client, served } = await connection(app);
  client.write(opening);
  const drip = setInterval(() => client.write(drop), 20);
  onTestFinished(() => clearInterval(drip));
  expect((await app.send('GET', '/health')).status).toBe(200);
  await eventually(() => served.destroyed).toBe(true);
  expect(app.logged).toEqual([]);
});

test('a client that never takes its answers is dropped', async () => {
  const app = await runningApp({ patienceMs: 1000 });
  const { client, served } = await connection(app);
  const table = await app.game(['Clodius', 'Milo', 'Curio'], { game: 'republic' });
  client.write(head('GET', table.path, `Authorization: Bearer ${table.tokens[0]}\r\n`).repeat(3000));
  await eventually(() => served.writableLength).toBeGreaterThan(0);
  await eventually(() => served.destroyed).toBe(true);
});

test('an address has only so many requests open, and gets them back when its connection goes', async () => {
  const app = await troubled();
  const his = await connections(app, LIMITS.openPerAddress / DEPTH + 1);
  // The first answer on each connection is held up, and the others wait behind it.
  vi.spyOn(app.store, 'tableWithCode').mockReturnValue(new Promise(() => {}));
  for (const client of his) client.write(head('GET', '/codes/AAAAAA') + head('GET', '/server').repeat(DEPTH - 1));
  await eventually(async () => (await app.get('/server')).json()).toEqual({
    message: expect.stringContaining('at once'),
  });
  await app.expectPlaying();
  for (const client of his) client.destroy();
  await eventually(async () => (await app.get('/server')).status).toBe(200);
});

test('its sockets count among them, even a seat’s', async () => {
  const app = await troubled();
  for (const _ of range(LIMITS.openPerAddress)) await socketOf(app, { hello: false });
  await expect(socketOf(app)).rejects.toThrow('429');
  await app.expectPlaying();
});

test('a burst of requests takes turns with the others’', async () => {
  const app = await troubled();
  const other = await app.lobby(['Livia', 'Titus']);
  const [his, theirs] = [await connections(app, 6), await connection(app)];
  const reads = vi.spyOn(app.store, 'log');
  for (const client of his) client.resume().write(head('GET', `${app.table.path}/log`).repeat(DEPTH));
  theirs.client.write(`GET /api${other.path}/log HTTP/1.1\r\nHost: ides\r\n\r\n`);
  await eventually(() => reads.mock.calls.length).toBe(his.length * DEPTH + 1);
  expect(reads.mock.calls.findIndex(([id]) => id === other.table)).toBeLessThan(10);
});

test('a flood of requests is refused past the limit, while the others play', async () => {
  const app = await troubled();
  const flood = async () => {
    for (;;) {
      const { message } = await (await app.get('/server')).json();
      if (message) return message;
    }
  };
  const [refusals] = await Promise.all([Promise.all(range(10).map(flood)), app.expectPlaying()]);
  expect(refusals[0]).toContain('Too many requests');
  await app.expectPlaying();
});

test('a connection that sends a flood without waiting for answers is dropped, with none of it done', async () => {
  const app = await troubled();
  const { client, served } = await connection(app);
  const reads = vi.spyOn(app.store, 'log');
  client.resume().write(head('GET', `${app.table.path}/log`).repeat(200));
  await eventually(() => served.destroyed).toBe(true);
  await app.expectPlaying();
  expect(reads).not.toHaveBeenCalled();
  expect(app.logged).toEqual([]);
});

test('exports, which read a whole game, have a limit of their own', async () => {
  const app = await troubled();
  const answers = await Promise.all(range(LIMITS.exportsPerMinute + 2).map(() => app.get(`${app.table.path}/export`)));
  expect(countOf(answers, ({ status }) => status === 429)).toBe(2);
  expect((await app.table.get('export')).status).toBe(200);
});

test.each(['send', 'pong'])('a socket that floods by %s is closed, though it ignores the goodbye', async (how) => {
  const app = await troubled();
  const { client, served } = await socketOf(app);
  const sent = vi.spyOn(served, 'close');
  client.pause();
  const message = JSON.stringify({ type: 'act', key: 'k', decision: 'none', action: { type: 'none' } });
  for (const _ of range(3 * LIMITS.requestsPer10Seconds)) client[how](message);
  await app.expectPlaying();
  await eventually(() => app.sockets.has(served)).toBe(false);
  expect(sent).toHaveBeenCalledWith(1008);
});

test('so is one that pings as fast as it is answered', async () => {
  const { client } = await socketOf(await troubled());
  client.on('pong', () => client.ping()).ping();
  expect((await once(client, 'close'))[0]).toBe(1008);
});

test('a socket is not read while its messages wait, and all are answered in the end', async () => {
  const app = await troubled();
  const { client, served } = await socketOf(app);
  const { commit } = app.store;
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  vi.spyOn(app.store, 'commit').mockImplementation(async (change) => {
    if (change.table === app.table.table) await held;
    return commit(change);
  });
  const counts = { read: 0, done: 0 };
  served.on('message', () => counts.read++);
  client.on('message', (data) => JSON.parse(data).type === 'done' && counts.done++);
  const message = JSON.stringify({ type: 'say', key: 'k', text: 'Ave' }).padEnd(LIMITS.bodyBytes);
  for (const _ of range(100)) client.send(message);
  await app.expectPlaying();
  await app.expectPlaying();
  expect(counts.read).toBeLessThan(20);
  release();
  await eventually(() => counts.done).toBe(100);
});

test('a socket that never reads is dropped before much has piled up for it', async () => {
  const app = await troubled({ rateLimited: false });
  const { client, served, greet } = await socketOf(app);
  client.pause();
  const wire = served._socket;
  const write = wire.write.bind(wire);
  let most = 0;
  wire.write = (...given) => {
    most = Math.max(most, served.bufferedAmount);
    return write(...given);
  };
  const askForMore = () => range(300).forEach(greet);
  await eventually(() => askForMore() ?? app.sockets.has(served)).toBe(false);
  expect(most).toBeGreaterThan(0);
  expect(most).toBeLessThanOrEqual(2 ** 20);
  await app.expectPlaying();
});

test('a socket that answers no ping, or never says hello, is dropped at the second heartbeat', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const app = await troubled();
  const [lively, deaf] = [await socketOf(app), await socketOf(app, { autoPong: false })];
  const nameless = await socketOf(app, { hello: false });
  vi.advanceTimersByTime(HEARTBEAT_MS);
  nameless.client.pong();
  await Promise.all([once(lively.served, 'pong'), once(nameless.served, 'pong')]);
  vi.advanceTimersByTime(HEARTBEAT_MS);
  await Promise.all([once(deaf.client, 'close'), once(nameless.client, 'close')]);
  expect(lively.served.readyState).toBe(WebSocket.OPEN);
  await app.expectPlaying();
});

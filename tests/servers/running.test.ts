import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { IllegalAction } from '../../src/kernel/errors.ts';
import { LIMITS } from '../../src/protocol/limits.ts';
import { createApp } from '../../src/server/app.ts';
import { openSqlite } from '../../src/store/sqlite/open.ts';
import { readAllowList } from '../../src/tables/alerts/allow-list.ts';
import { newFile, opened } from '../store/databases.ts';
import { runningApp } from '../support/app.ts';
import { clientOf } from '../support/client.ts';
import { mockService } from '../tables/alerts/mock-service.ts';

test('the log of a whole game, at its most talkative, is JSON lines with no secret', async () => {
  const service = await mockService([500]);
  const store = await openSqlite(':memory:');
  const app = await runningApp({
    store,
    logLevel: 'debug',
    password: 'et tu',
    alertHosts: readAllowList([service.origin]),
  });
  await app.post('/tables', { game: 'caesar', seats: 3, name: 'Livia', password: 'a near guess' });
  const table = await app.game(['Livia', 'Titus', 'Cato'], { password: 'et tu' });
  const watcher = await table.watch(1);
  await app.send('GET', `/codes/${table.code}`);
  await table.post('alerts', { kind: 'webhook', url: `${service.origin}/hook-secret` }, 1);
  await Promise.all([service.next(), table.post('alerts/test', {}, 1)]);
  await table.post('messages', { key: 'k', text: 'Meet me at the theatre', to: 1 }, 0);
  const { invitation } = (await table.post('handover', { seat: 2, to: 'person' }, 0)).body;
  await fetch(`${app.url}/t/${table.table}?invitation=${invitation}`);
  await app.send('GET', `/tables/${table.tokens[0]}?token=${table.tokens[1]}`);
  await once(new WebSocket(`${app.url.replace('http', 'ws')}/api/server?token=${table.tokens[1]}`), 'close');
  const replaced = table.tokens[2];
  table.tokens[2] = (await table.post('seats', { name: 'Julia', invitation })).body.token;

  const cause = new IllegalAction('You hold the Assassin.');
  const fault = Object.assign(new Error(`Table ${table.table} broke.`, { cause }), { detail: 'Row: Assassin' });
  const commit = vi.spyOn(store, 'commit').mockRejectedValue(fault);
  expect((await table.pick(0, 2)).status).toBe(500);
  commit.mockRestore();
  while (!(await table.state(0)).outcome) for (const seat of [0, 1, 2]) await table.pick(seat, 2);
  await expect.poll(() => watcher.state.outcome).not.toBeNull();

  const lines = app.logged.map((line) => JSON.parse(line));
  const request = { route: '/api/tables/:table/actions', table: table.table.slice(0, 6), client: '127.0.0.1' };
  expect(lines).toContainEqual(expect.objectContaining({ ...request, status: 200 }));
  expect(lines.find(({ level }) => level === 50)).toMatchObject({
    ...request,
    err: { cause: { type: 'IllegalAction' } },
  });
  const secrets = [
    ...table.tokens,
    replaced,
    invitation,
    table.table,
    table.code,
    'et tu',
    'near guess',
    'hook-secret',
  ];
  for (const secret of [...secrets, 'theatre', 'Assassin', '"step"']) expect(app.logged.join()).not.toContain(secret);
});

test.each([
  ['a trusted proxy', ['loopback'], '192.0.2.1'],
  ['two trusted proxies', ['loopback', '192.0.2.0/24'], '198.51.100.9'],
  ['a proxy that is not trusted', ['10.0.0.0/8'], '127.0.0.1'],
  ['no proxy', undefined, '127.0.0.1'],
])(
  'behind %s, requests and sockets are logged with the nearest address not trusted',
  async (_, trustedProxies, client) => {
    const app = await runningApp({ trustedProxies, logLevel: 'debug' });
    const headers = { 'x-forwarded-for': '127.0.0.1, 198.51.100.9, 192.0.2.1' };
    await fetch(`${app.url}/api/health`, { headers });
    await once(new WebSocket(`${app.url.replace('http', 'ws')}/api/tables/any/live`, { headers }), 'open');
    expect(app.logged.flatMap((line) => JSON.parse(line).client ?? [])).toEqual([client, client]);
  },
);

test('behind a proxy, a socket’s messages count against its own client, whoever he claims to be', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const app = await runningApp({ trustedProxies: ['loopback'], rateLimited: true });
  const { path } = await app.lobby(['Livia', 'Titus']);
  const from = (addresses) => ({ headers: { 'x-forwarded-for': addresses } });
  const socket = new WebSocket(`${app.url.replace('http', 'ws')}/api${path}/live`, from('192.0.2.2, 192.0.2.1'));
  await once(socket, 'open');
  for (let sent = 0; sent < LIMITS.requestsPer10Seconds; sent++) socket.send('{"type":"hello"}');
  await once(socket, 'close');
  const statusFor = async (client) => (await fetch(`${app.url}/api/server`, from(client))).status;
  expect([await statusFor('192.0.2.1'), await statusFor('192.0.2.2')]).toEqual([429, 200]);
});

test('a stop answers what is in flight, records an alert on its way, and tells sockets to come back', async () => {
  const [service, file] = [await mockService(null), newFile()];
  const store = await openSqlite(file);
  const app = await createApp({
    store,
    webRoot: join(import.meta.dirname, '../../dist/web'),
    rateLimited: false,
    botPauseMs: 0,
    alertHosts: readAllowList([service.origin]),
  });
  const client = clientOf(await app.listen({ port: 0, host: '127.0.0.1' }));
  const [byHttp, bySocket] = [await client.game(['Livia', 'Titus']), await client.game(['Cato', 'Julia'])];
  const watcher = await bySocket.watch(0);
  await byHttp.post('alerts', { kind: 'webhook', url: `${service.origin}/hook` }, 0);
  const [{ response }] = await Promise.all([service.next(), byHttp.post('alerts/test', {}, 0)]);

  const { commit } = store;
  const held = [];
  const slow = vi.spyOn(store, 'commit').mockImplementation(async (change) => {
    await new Promise((resolve) => held.push(resolve));
    return commit(change);
  });
  const picked = byHttp.pick(0, 1);
  watcher.send({ type: 'act', key: 'k', decision: watcher.state.decisions[0].id, action: { type: 'pick', step: 1 } });
  await expect.poll(() => held).toHaveLength(2);
  slow.mockRestore();

  const stopped = app.close();
  await expect.poll(async () => (await client.send('GET', '/health')).status).toBe(503);
  for (const release of held) release();
  expect([(await picked).status, await watcher.closed, watcher.received.at(-1).type]).toEqual([200, 1012, 'done']);
  response.writeHead(204).end();
  await stopped;
  expect(await (await opened(file)).tablesDue()).toEqual([]);
});

import { createPublicKey, verify } from 'node:crypto';
import { expect, test } from 'vitest';
import { range } from '../../../src/kernel/lists.ts';
import { LIMITS } from '../../../src/protocol/limits.ts';
import { readAllowList } from '../../../src/tables/alerts/allow-list.ts';
import { runningApp } from '../../support/app.ts';
import { mockBrowser, mockService } from './mock-service.ts';

async function lobby({ answers = [], ...settings } = {}) {
  const service = await mockService(...answers);
  const app = await runningApp({ alertHosts: readAllowList([service.origin]), ...settings });
  const table = await app.lobby(['Livia', '@everyone <!channel>'], { days: 2 });
  const webhook = (path = 'secret') => ({ kind: 'webhook', url: `${service.origin}/${path}` });
  const push = (path = 'secret') => ({
    kind: 'push',
    subscription: mockBrowser(`${service.origin}/${path}`).subscription,
  });
  return { service, app, table, webhook, push, add: (body) => table.post('alerts', body, 1) };
}

test('a push is signed with the server’s key, and only the browser can read it', async () => {
  const { service, app, table, add } = await lobby({ publicUrl: 'https://ides.example' });
  const browser = mockBrowser(`${service.origin}/push`);
  await add({ kind: 'push', subscription: browser.subscription });
  const [{ headers, body }] = await Promise.all([service.next(), table.post('start', {}, 0)]);
  expect(browser.read(body)).toEqual({
    title: 'Kill Caesar',
    body: 'The table is waiting for everyone channel.',
    url: `https://ides.example/t/${table.table}`,
    tag: table.table,
  });
  expect(() => mockBrowser('').read(body)).toThrow('unable to authenticate');
  expect(headers).toMatchObject({ 'content-encoding': 'aes128gcm', ttl: '1209600' });

  const { pushKey } = (await app.send('GET', '/server')).body;
  const [, head, claims, signature, named] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(headers.authorization);
  const bytes = (text) => Buffer.from(text, 'base64url');
  const [x, y] = [1, 33].map((from) => bytes(pushKey).toString('base64url', from, from + 32));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  expect(verify('sha256', `${head}.${claims}`, { key, dsaEncoding: 'ieee-p1363' }, bytes(signature))).toBe(true);
  expect([named, JSON.parse(bytes(claims))]).toMatchObject([
    pushKey,
    { aud: service.origin, sub: 'https://ides.example' },
  ]);
});

test('a test alert reports back to the seat, and the address reaches no state and no log', async () => {
  const { service, app, table, webhook, add } = await lobby({ answers: [[500]] });
  const { channel: id } = (await add(webhook())).body;
  const watcher = await table.watch(1);
  await table.post('alerts/test', {}, 1);
  while (!watcher.state.alerts.channels[0].failure) await watcher.heard();

  const [{ headers, body }] = service.received;
  const text = `Kill Caesar: This is a test of alerts for everyone channel. ${app.url}/t/${table.table}`;
  expect(JSON.parse(body)).toEqual({ content: text, allowed_mentions: { parse: [] }, text });
  expect(headers).toMatchObject({ 'content-type': 'application/json', 'content-length': `${body.length}` });
  const { host } = new URL(service.origin);
  const states = await Promise.all([0, 1, null].map(table.state));
  expect(states.map(({ alerts }) => alerts?.channels)).toEqual([
    [],
    [{ id, kind: 'webhook', host, triedAt: expect.any(Number), failure: 'It answered with status 500.' }],
    undefined,
  ]);
  expect(JSON.stringify([states, watcher.received, app.logged, (await table.get('log', 1)).body])).not.toContain(
    '/secret',
  );
});

test('a seat has one webhook and a few browsers, and only it can remove them', async () => {
  const { app, table, webhook, push, add } = await lobby();
  const ids = async () => (await table.state(1)).alerts.channels.map(({ id }) => id);
  const added = [];
  await add(webhook('old'));
  for (const body of [webhook(), ...range(LIMITS.browsersPerSeat).map(push)])
    added.push((await add(body)).body.channel);
  expect((await add(push(0))).body.channel).toBe(added[1]);
  expect(await add(push('more'))).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('5 browsers') },
  });
  expect(await ids()).toEqual(added);

  const remove = async (seat) =>
    (await app.send('DELETE', `${table.path}/alerts/${added[0]}`, undefined, table.tokens[seat])).status;
  expect([await remove(null), await remove(0), await remove(1), await remove(1)]).toEqual([401, 404, 200, 404]);
  expect(await ids()).toEqual(added.slice(1));
});

test('a channel that cannot be used is refused with the cause, and the old one stays', async () => {
  const { service, table, webhook, push, add } = await lobby();
  const unlisted = await mockService();
  const withKeys = (keys) => ({
    kind: 'push',
    subscription: { ...push().subscription, keys: { ...push().subscription.keys, ...keys } },
  });
  await add(webhook());
  const before = await table.state(1);
  for (const [body, cause] of [
    [{ kind: 'webhook', url: unlisted.origin.replace('http', 'https') }, 'does not send alerts to'],
    [{ kind: 'push', subscription: mockBrowser(unlisted.origin).subscription }, 'must begin with https://'],
    [{ kind: 'webhook', url: service.origin.replace('//', '//me:pw@') }, 'user name or password'],
    [webhook('a'.repeat(LIMITS.alertUrlLength)), '"url"'],
    [{ kind: 'pigeon' }, '"kind"'],
    [withKeys({ auth: 'AAAA' }), '"auth" has 16 bytes'],
    [withKeys({ p256dh: Buffer.alloc(65, 4).toString('base64url') }), 'not a P-256 public key'],
  ]) {
    expect(await add(body)).toMatchObject({ status: 400, body: { message: expect.stringContaining(cause) } });
  }
  expect(await table.state(1)).toEqual(before);
  expect((await table.post('alerts', webhook(), null)).status).toBe(401);
});

test('test alerts need a channel, and are limited', async () => {
  const { table } = await lobby({ rateLimited: true });
  const statuses = [];
  for (const _ of range(LIMITS.testAlertsPerMinute + 1)) statuses.push((await table.post('alerts/test', {}, 1)).status);
  expect(statuses).toEqual([...Array(LIMITS.testAlertsPerMinute).fill(409), 429]);
});

test('the pushes of one table share a topic, which is not another table’s and does not give away its id', async () => {
  const { service, app, table, push } = await lobby();
  const other = await app.lobby(['Livia', 'Titus'], { days: 2 });
  const browser = push();
  for (const one of [table, other]) await one.post('alerts', browser, 1);
  for (const [one, route, seat] of [
    [table, 'alerts/test', 1],
    [table, 'start', 0],
    [other, 'start', 0],
  ]) {
    await Promise.all([service.next(), one.post(route, {}, seat)]);
  }
  const [first, second, others] = service.received.map(({ headers }) => headers.topic);
  expect(first).toMatch(/^[\w-]{32}$/);
  expect(first).not.toContain(table.table);
  expect([second === first, others === first]).toEqual([true, false]);
});

test.each([
  ['api/webhooks/12/a-b', '/api/v10/webhooks/12/a-b?wait=true'],
  ['api/v6/webhooks/12/a-b?thread_id=7&wait=false', '/api/v10/webhooks/12/a-b?thread_id=7&wait=true'],
  ['services/T/B/abc', '/services/T/B/abc'],
  ['api/webhooks/ides?key=a%20b', '/api/webhooks/ides?key=a%20b'],
])('a webhook stored as %s is called at %s', async (stored, called) => {
  const { service, table, add, webhook } = await lobby();
  await add(webhook(stored));
  const [{ path }] = await Promise.all([service.next(), table.post('alerts/test', {}, 1)]);
  expect(path).toBe(called);
});

test('a browser that renews its subscription does not hide that the webhook was dropped', async () => {
  const { table, add, webhook, push } = await lobby({ answers: [[404]] });
  const dropped = async () => (await table.state(1)).alerts.dropped?.kind;
  await add(webhook());
  await table.post('alerts/test', {}, 1);
  await expect.poll(dropped, { timeout: 30_000 }).toBe('webhook');
  await add(push());
  expect(await dropped()).toBe('webhook');
});

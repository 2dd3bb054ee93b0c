import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../src/kernel/lists.ts';
import { LIMITS } from '../../src/protocol/limits.ts';
import { readProxies, readPublicUrl } from '../../src/server/internet.ts';
import { runningApp } from '../support/app.ts';

async function open({ url }, password, client) {
  const response = await fetch(`${url}/api/tables`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(client && { 'x-forwarded-for': client }) },
    body: JSON.stringify({ game: 'caesar', seats: 2, name: 'Livia', password }),
  });
  return { status: response.status, ...(await response.json()) };
}

async function lockedOut(settings, client) {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const app = await runningApp({ password: 'et tu', rateLimited: true, ...settings });
  for (const guess of range(LIMITS.passwordsTriedPerMinute)) {
    expect((await open(app, `guess ${guess}`, client)).status).toBe(403);
  }
  return app;
}

test('opening a table needs the password, and joining does not', async () => {
  const app = await runningApp({ password: 'et tu' });
  expect((await app.send('GET', '/server')).body.passwordNeeded).toBe(true);
  expect(await open(app)).toEqual({ status: 403, message: 'Opening a table on this server needs its password.' });
  expect(await open(app, 'et t')).toEqual({ status: 403, message: 'That is not this server’s password.' });
  const { table } = await open(app, 'et tu');
  expect((await app.post(`/tables/${table}/seats`, { name: 'Titus' })).body.seat).toBe(1);
});

test('past the limit even the right password waits, whatever address its sender claims', async () => {
  const app = await lockedOut();
  expect(await open(app, 'et tu', '192.0.2.2')).toMatchObject({
    status: 429,
    message: expect.stringContaining('passwords'),
  });
  vi.advanceTimersByTime(60_001);
  expect((await open(app, 'et tu')).status).toBe(200);
});

test('behind a trusted proxy each client has his own limit', async () => {
  const app = await lockedOut({ trustedProxies: ['loopback'] }, '192.0.2.1');
  expect((await open(app, 'et tu', '192.0.2.2, 192.0.2.1')).status).toBe(429);
  expect((await open(app, 'et tu', '192.0.2.2')).status).toBe(200);
});

test('a public address is cut down to its origin', () => {
  const given = ['https://Ides.example:443/', 'http://ides.example:8080'];
  expect(given.map(readPublicUrl)).toEqual(['https://ides.example', 'http://ides.example:8080']);
});

test.each([
  ['', 'takes an address such as'],
  ['ides.example:8080', 'takes an address such as'],
  ['ftp://ides.example', 'takes an address such as'],
  ['https://me:pw@ides.example', 'user name or password'],
  ['https://example.org/ides', 'must end after https://example.org'],
  ['https://example.org/?a', 'must end after https://example.org'],
])('%j is no public address', (text, cause) => {
  expect(() => readPublicUrl(text)).toThrow(cause);
});

test('proxies are addresses or ranges', async () => {
  const proxies = readProxies(['loopback', '192.0.2.1', '10.0.0.0/8', 'fd00::/64']);
  expect((await (await runningApp({ trustedProxies: proxies })).send('GET', '/health')).status).toBe(200);
  for (const wrong of [[], ['true'], ['10.0.0.0/33'], ['0.0.0.0/0'], ['proxy.example']]) {
    expect(() => readProxies(wrong)).toThrow('--trust-proxy');
  }
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/kernel/lists.ts';
import { LIMITS } from '../../src/protocol/limits.ts';
import { runningApp } from '../support/app.ts';

const pick = (step, more) => ({ key: 'k', decision: 'pick-1-1', action: { type: 'pick', step }, ...more });
const opening = (more) => ({ game: 'caesar', seats: 3, name: 'Livia', ...more });

test.each([
  ['an illegal pick', 'actions', pick(-1), 1, 422, 'no going back'],
  ['a pick for another seat', 'actions', pick(1, { seat: 0 }), 1, 400, '"seat"'],
  ['a seat inside the action', 'actions', pick(1, { action: { type: 'pick', step: 1, seat: 0 } }), 1, 422, '"seat"'],
  ['a stale pick', 'actions', pick(1, { decision: 'pick-1-0' }), 1, 409, 'moved on'],
  ['an answer to another decision', 'actions', pick(1, { decision: 'motive' }), 1, 422, 'takes a "motive"'],
  ['a pick with no key', 'actions', pick(1, { key: undefined }), 1, 400, '"key": expected string, but missing'],
  ['a spectator’s pick', 'actions', pick(1), null, 401, 'none was sent'],
  ['malformed JSON', 'actions', '{"key": ', 1, 400, 'not valid JSON'],
  ['a body that is null', 'actions', 'null', 1, 400, 'expected object'],
  ['a __proto__ key', 'actions', '{"__proto__": {}}', 1, 400, '__proto__'],
  ['deep nesting', 'actions', `${'['.repeat(20_000)}${']'.repeat(20_000)}`, 1, 400, 'nested too deeply'],
  ['a huge body', 'actions', pick(1, { key: 'k'.repeat(LIMITS.bodyBytes) }), 1, 413, 'too large'],
  ['a name of endless accents', 'seats', { name: `a${'\u0301\u0323'.repeat(16_000)}` }, null, 400, 'at most 60'],
  ['a second start', 'start', {}, 0, 409, 'already started'],
  ['playing again too soon', 'again', {}, 0, 409, 'not ended'],
  ['a guest’s start', 'start', {}, 1, 403, 'Only the host'],
  ['a guest’s move on', 'move-on', { wait: 3 }, 1, 403, 'Only the host'],
  ['a guest’s timer', 'timer', { timer: 15 }, 1, 403, 'Only the host'],
  ['a guest’s play again', 'again', {}, 1, 403, 'Only the host'],
  ['a spectator’s start', 'start', {}, null, 401, 'none was sent'],
  ['an unknown route', 'stab', {}, 0, 404, 'no route'],
])('%s is refused and changes nothing', async (_, route, body, seat, status, cause) => {
  const table = await (await runningApp()).game(['Livia', 'Titus']);
  const before = await table.state(1);
  expect(await table.post(route, body, seat)).toMatchObject({
    status,
    body: { message: expect.stringContaining(cause) },
  });
  expect(await table.state(1)).toEqual(before);
});

test.each([
  [{ game: 'chess' }, 'no game "chess"'],
  [{ seats: 24 }, '2 to 23 seats'],
  [{ seats: 1e12 }, '2 to 23 seats'],
  [{ name: ' \u200b ' }, 'cannot be blank'],
  [{ name: 'a\nb' }, 'one line'],
  [{ name: '\u202eaiviL' }, 'one line'],
  [{ name: 'x'.repeat(61) }, 'at most 60'],
  [{ options: { speed: 2 } }, '"speed"'],
  [{ timer: 1 }, '"timer"'],
])('no table opens with %j', async (change, cause) => {
  const answer = await (await runningApp()).post('/tables', opening(change));
  expect(answer).toMatchObject({ status: 400, body: { message: expect.stringContaining(cause) } });
});

test('a wrong token is not taken for a spectator, nor is another table’s', async () => {
  const app = await runningApp();
  const [ours, theirs] = [await app.game(['Livia', 'Titus']), await app.game(['Gaia', 'Otho'])];
  for (const token of ['wrong', theirs.tokens[0], 'two words']) {
    expect((await app.send('GET', ours.path, undefined, token)).status).toBe(401);
    expect((await app.post(`${ours.path}/actions`, pick(1), token)).status).toBe(401);
  }
});

test('a guest cannot clear another’s seat', async () => {
  const app = await runningApp();
  const table = await app.lobby(['Livia', 'Titus', 'Gaia']);
  const clear = async (seat, by) =>
    (await app.send('DELETE', `${table.path}/seats/${seat}`, undefined, table.tokens[by])).status;
  expect([await clear(2, 1), await clear(0, 0), await clear('x', 0), await clear(2, 0)]).toEqual([403, 409, 404, 200]);
});

test.each(['/tables/nowhere', '/tables/%00', '/tables/%zz', `/tables/${'x'.repeat(500)}`, '/nothing'])(
  'an address that names nothing gets a 4xx with a message (%#)',
  async (path) => {
    const { status, body } = await (await runningApp()).send('GET', path);
    expect(status).toBeOneOf([400, 404, 414]);
    expect(body.message).toEqual(expect.any(String));
  },
);

test('a body that is not sent as JSON is told so', async () => {
  const { url } = await runningApp();
  const response = await fetch(`${url}/api/tables`, { method: 'POST', body: JSON.stringify(opening()) });
  expect([response.status, (await response.json()).message]).toEqual([
    415,
    expect.stringContaining('application/json'),
  ]);
});

test('mangled actions get a 4xx and change nothing', async () => {
  const table = await (await runningApp()).game(['Livia', 'Titus']);
  const before = await table.state(0);
  const notAStep = fc.jsonValue().filter((step) => ![0, 1, 2].includes(step));
  const mangled = fc.oneof(
    fc.jsonValue(),
    notAStep.map(pick),
    fc.jsonValue().map((action) => pick(1, { action })),
  );
  await fc.assert(
    fc.asyncProperty(mangled, async (body) => {
      expect((await table.post('actions', JSON.stringify(body), 0)).status).toBeOneOf([400, 422]);
    }),
  );
  expect(await table.state(0)).toEqual(before);
});

test('past the limit on codes tried, the answer is 429 with a time to wait, and other requests go on', async () => {
  const app = await runningApp({ rateLimited: true });
  const answers = await Promise.all(range(LIMITS.codesTriedPerMinute + 3).map(() => app.send('GET', '/codes/AAAAAA')));
  const refused = answers.filter(({ status }) => status === 429);
  expect(refused).toHaveLength(3);
  expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(0);
  expect(refused[0].body.message).toContain('Too many codes tried');
  expect((await app.send('GET', '/health')).status).toBe(200);
});

test('socket messages count against the limit on requests', async () => {
  const app = await runningApp({ rateLimited: true });
  const table = await app.game(['Livia', 'Titus']);
  const socket = await app.socket(table.path);
  for (const _ of range(LIMITS.requestsPer10Seconds)) socket.send({ type: 'hello' });
  await socket.closed;
  expect(socket.received.at(-1)).toMatchObject({ type: 'refused', status: 429 });
  expect((await app.send('GET', table.path)).status).toBe(429);
});

import { expect, test } from 'vitest';
import { LIMITS } from '../../src/protocol/limits.ts';
import { runningApp } from '../support/app.ts';

const act = (key, step) => ({ type: 'act', key, decision: 'pick-1-1', action: { type: 'pick', step } });

test('a seat acts over its socket, and the others see that he has picked but not what', async () => {
  const app = await runningApp();
  const table = await app.game(['Livia', 'Titus']);
  const [own, other, spectator] = await Promise.all([0, 1, 2].map(() => app.socket(table.path)));
  other.send({ type: 'hello', token: table.tokens[1] });
  spectator.send({ type: 'hello' });
  own.send({ type: 'hello', token: table.tokens[0] });
  for (const message of [act('a', -1), act('b', 2), act('b', 1)]) own.send(message);

  await expect
    .poll(() => own.received.filter(({ key }) => key))
    .toEqual([
      { type: 'refused', key: 'a', status: 422, message: expect.stringContaining('no going back') },
      { type: 'done', key: 'b', version: 4 },
      { type: 'done', key: 'b', version: 4 },
    ]);
  expect(own.state.view.pick).toBe(2);
  await expect.poll(() => other.state).toEqual(await table.state(1));
  await expect.poll(() => spectator.state).toEqual(await table.state());
  expect(other.state.view).toMatchObject({ picked: [true, false], pick: null });
});

test('a spectator’s socket cannot act', async () => {
  const app = await runningApp();
  const socket = await app.socket((await app.game(['Livia', 'Titus'])).path);
  socket.send({ type: 'hello' });
  socket.send(act('a', 1));
  await expect.poll(() => socket.received.at(-1)).toMatchObject({ type: 'refused', key: 'a', status: 401 });
});

test.each([
  ['a wrong token', { type: 'hello', token: 'wrong' }, 401],
  ['an action before hello', act('a', 1), 400],
  ['malformed JSON', '{', 400],
  ['an unknown message', { type: 'stab' }, 400],
])('%s is told why and closes the socket', async (_, message, status) => {
  const app = await runningApp();
  const socket = await app.socket((await app.game(['Livia', 'Titus'])).path);
  socket.send(message);
  await socket.closed;
  expect(socket.received).toEqual([{ type: 'refused', status, message: expect.any(String) }]);
});

test('a message past the size limit closes the socket, and the server goes on', async () => {
  const app = await runningApp();
  const table = await app.game(['Livia', 'Titus']);
  const socket = await app.socket(table.path);
  socket.send({ type: 'hello', token: 'x'.repeat(LIMITS.bodyBytes) });
  await socket.closed;
  expect(socket.received).toEqual([]);
  expect((await table.pick(0, 1)).status).toBe(200);
});

test('a guest who is shown out stops getting updates', async () => {
  const app = await runningApp();
  const table = await app.lobby(['Livia', 'Titus']);
  const socket = await app.socket(table.path);
  socket.send({ type: 'hello', token: table.tokens[1] });
  await expect.poll(() => socket.received).toHaveLength(1);
  await app.send('DELETE', `${table.path}/seats/1`, undefined, table.tokens[0]);
  await socket.closed;
  expect(socket.received.slice(1)).toMatchObject([{ type: 'refused', status: 401 }]);
});

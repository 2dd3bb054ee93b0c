import { expect, test } from 'vitest';
import { LIMITS } from '../../src/protocol/limits.ts';
import { say } from '../../src/tables/commands/chat.ts';
import { runningApp } from '../support/app.ts';
import { hosted } from '../tables/hosted.ts';

const NAMES = ['Livia', 'Titus', 'Marcus'];
const textsIn = (items) => items.flatMap(({ text }) => text ?? []);
const textsFor = async (table, seat) => textsIn((await table.get('log', seat)).body.items);

test('a private message reaches its two seats, and nobody else is sent anything', async () => {
  const table = await (await runningApp()).lobby(NAMES);
  const seats = [0, 1, 2, undefined];
  const sockets = await Promise.all(seats.map(table.watch));
  sockets[0].send({ type: 'say', key: 'a', text: 'Tonight', to: 1 });
  sockets[0].send({ type: 'say', key: 'b', text: 'Hail', to: null });

  const expected = [['Tonight', 'Hail'], ['Tonight', 'Hail'], ['Hail'], ['Hail']];
  await expect.poll(() => sockets.map(({ log }) => textsIn(log))).toEqual(expected);
  expect(await Promise.all(seats.map((seat) => textsFor(table, seat)))).toEqual(expected);
  expect(sockets[1].log[0]).toMatchObject({ type: 'message', from: 0, to: 1, fromName: 'Livia', toName: 'Titus' });
  expect(sockets[2].received.map(({ type }) => type)).toEqual(['state', 'patch']);
});

test('a message counts once for its key, which an action may also use', async () => {
  const table = await (await runningApp()).game(NAMES);
  const send = async () => (await table.post('messages', { key: 'k', text: 'Hail' }, 0)).body;
  expect(await send()).toEqual(await send());
  await table.pick(0, 1, 'k');
  expect([await textsFor(table), (await table.state()).view.picked[0]]).toEqual([['Hail'], true]);
});

test('private messages stay with the person, when his seat passes to another or is renumbered', async () => {
  const app = await runningApp();
  const table = await app.lobby([...NAMES, 'Julia']);
  const clear = (seat) => app.send('DELETE', `${table.path}/seats/${seat}`, undefined, table.tokens[0]);
  for (const to of [1, 2, 3]) await table.post('messages', { key: `${to}`, text: `For ${to}`, to }, 0);
  await clear(1);
  table.tokens[1] = (await app.post(`${table.path}/seats`, { name: 'Titus' })).body.token;
  await clear(2);
  await table.post('start', { bots: 0 }, 0);
  expect([await textsFor(table, 1), await textsFor(table, 3)]).toEqual([[], ['For 3']]);
});

test.each([
  ['from a spectator', { text: 'Hail' }, undefined, 401],
  ['that is blank', { text: ' ' }, 0, 400],
  ['that is too long', { text: 'x'.repeat(LIMITS.messageLength + 1) }, 0, 400],
  ['with a control character', { text: 'a\u202Eb' }, 0, 400],
  ['to oneself', { text: 'Hail', to: 0 }, 0, 400],
  ['to a bot', { text: 'Hail', to: 2 }, 0, 404],
  ['to no seat', { text: 'Hail', to: -1 }, 0, 404],
])('a message %s is refused by route and by socket, which stays open', async (_, message, seat, status) => {
  const table = await (await runningApp()).game(['Livia', 'Titus'], { seats: 3 });
  expect((await table.post('messages', { key: 'k', ...message }, seat)).status).toBe(status);
  const socket = await table.watch(seat);
  socket.send({ type: 'say', key: 'k', ...message });
  await expect.poll(() => socket.received.find(({ key }) => key)).toMatchObject({ type: 'refused', status });
  await table.post('messages', { key: 'k', text: 'Order' }, 1);
  await expect.poll(() => textsIn(socket.log)).toEqual(['Order']);
});

test('a seat’s messages are limited in number, and its log comes in pages', async () => {
  const table = await hosted();
  const speak = (draft, key) => say(draft, 0, { text: 'Hail', to: null }, key);
  for (let hundred = 0; hundred < LIMITS.messagesPerSeat; hundred += 100) {
    await table.change((draft) => Array.from({ length: 100 }, (_, index) => speak(draft, `${hundred + index}`)));
  }
  await expect(table.change((draft) => speak(draft, 'more'))).rejects.toThrow('can send 5000 messages');
  expect((await table.log()).at(-1).version).toBe(500);
});

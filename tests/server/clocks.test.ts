import { expect, test } from 'vitest';
import { OPENING_GRACE_MS } from '../../src/tables/commands/wait.ts';
import { levy, otherBusiness } from '../republic/phases/senate/sitting.ts';
import { toyGame } from '../tables/toy.ts';
import { BEAT_MS, DAY_MS, stagedAt, wound } from './wound.ts';

const turnAfter = async (table, ms) => (await table.after(ms)).view.turn;

test.each([
  [{ timer: 20 }, 'live', 20_000],
  [{ days: 14 }, 'days', 14 * DAY_MS],
])('with %o a missed deadline is played, and only that seat is told', async (settings, clock, ms) => {
  const table = await wound(settings);
  await table.act(0, 'step');
  expect(await table.state(1)).toMatchObject({ clock, timer: ms / 1000, wait: { deadline: Date.now() + ms } });
  expect(await turnAfter(table, ms - 1)).toBe(1);
  expect(await table.after(1)).toMatchObject({ view: { turn: 2 }, wait: { deadline: Date.now() + ms } });
  expect(await table.log(1, 'missed')).toMatchObject([{ seat: 1 }]);
  expect([await table.log(0, 'missed'), await table.log(null, 'missed')]).toEqual([[], []]);
});

test.each([
  [{}, 'live'],
  [{ unhurried: true }, 'none'],
])('with %o a table waits for ever', async (settings, clock) => {
  const table = await wound(settings);
  expect(await table.after(400 * DAY_MS)).toMatchObject({ clock, view: { turn: 0 }, wait: { deadline: null } });
});

test('a game’s own stand-in plays a missed deadline', async () => {
  const table = await wound({ days: 1, game: toyGame({ standIn: () => ({ choose: () => ({ type: 'mutter' }) }) }) });
  expect(await turnAfter(table, DAY_MS + OPENING_GRACE_MS)).toBe(1);
  expect(await table.log(null, 'events')).toEqual([]);
});

test('in the Republic a missed vote is cast by the seat’s order, and without one he abstains', async () => {
  const game = stagedAt(otherBusiness({ goOn: true }).answer('propose', levy()).skipTo('vote'));
  const table = await wound({ game, days: 1 });
  await table.act(1, 'begin-order', { kind: 'vote' });
  const order = { kind: 'vote', faction: null, ifSo: 'no', ifNot: 'no', reserve: true };
  expect((await table.act(1, 'give-order', order)).status).toBe(200);
  await table.after(OPENING_GRACE_MS);
  for (let day = 0; day < 3; day++) await table.after(DAY_MS);
  const events = (await table.log(null, 'events')).flatMap((item) => item.events);
  expect(events.find(({ type }) => type === 'counted')).toMatchObject({ yes: 7, no: 8, passed: false });
  expect(await table.log(1, 'missed')).toHaveLength(1);
});

test('only the host changes the clock, to one way of keeping time, and it starts afresh', async () => {
  const table = await wound({ timer: 20 });
  expect((await table.post(1, 'timer', { days: 2 })).status).toBe(403);
  for (const bad of [{ days: 2, timer: 20 }, { days: 2, unhurried: true }, { days: 0 }, { days: 15 }, { days: 1.5 }]) {
    expect((await table.post(0, 'timer', bad)).status).toBe(400);
  }
  await table.after(10_000);
  await table.post(0, 'timer', { days: 2 });
  expect([await turnAfter(table, 2 * DAY_MS - 1), await turnAfter(table, 1)]).toEqual([0, 1]);
  await table.post(0, 'timer', { unhurried: true });
  expect(await turnAfter(table, 30 * DAY_MS)).toBe(1);
});

test('after a restart a player has the time that he had left, however long the server was off', async () => {
  const table = await wound({ days: 2 });
  await table.act(0, 'step');
  await table.after(DAY_MS);
  await table.restart(DAY_MS - 1000);
  expect([await turnAfter(table, DAY_MS - 1), await turnAfter(table, 1)]).toEqual([1, 2]);
  await table.restart(9 * DAY_MS);
  expect([await turnAfter(table, 2 * DAY_MS - 1), await turnAfter(table, 1)]).toEqual([2, 3]);
  expect((await table.state(0)).wait.deadline).toBe(Date.now() + 2 * DAY_MS);
});

test('a pause stops play but not talk, survives a restart, and gives back the time that was left', async () => {
  const table = await wound({ days: 2 });
  const { version } = (await table.act(0, 'step')).body;
  await table.after(DAY_MS);
  expect((await table.post(1, 'pause', { paused: true })).status).toBe(403);
  await table.post(0, 'pause', { paused: true });
  const { wait, pausedAt } = await table.state(0);
  expect(pausedAt).toBe(Date.now());
  const tried = [table.act(1, 'step'), table.post(0, 'undo', { version }), table.post(0, 'move-on', { wait: wait.id })];
  for (const { status, body } of await Promise.all(tried)) {
    expect([status, body.message]).toEqual([409, expect.stringContaining('paused')]);
  }
  expect((await table.say(1, 'Back on Monday')).status).toBe(200);

  await table.restart(5 * DAY_MS);
  expect(await table.after(5 * DAY_MS)).toMatchObject({ pausedAt, view: { turn: 1 } });
  await table.post(0, 'pause', { paused: true });
  await table.post(0, 'pause', { paused: false });
  expect([await turnAfter(table, DAY_MS - 1), await turnAfter(table, 1)]).toEqual([1, 2]);
  expect((await table.log(null, 'notice')).map(({ notice }) => notice.what)).toEqual(['paused', 'resumed']);
});

test('bots stand still in a pause, and a clock set during it starts at its end', async () => {
  const table = await wound({ people: 1, seats: 2 });
  await table.act(0, 'step');
  await table.post(0, 'pause', { paused: true });
  expect(await turnAfter(table, 100 * BEAT_MS)).toBe(1);
  await table.post(0, 'timer', { timer: 30 });
  await table.after(DAY_MS);
  await table.post(0, 'pause', { paused: false });
  expect((await table.state(0)).wait.deadline).toBe(Date.now() + 30_000);
  expect(await turnAfter(table, 0)).toBe(2);
});

test('a lobby cannot be paused', async () => {
  expect((await (await wound({ started: false })).post(0, 'pause', { paused: true })).status).toBe(409);
});

test('an action cannot be taken back into a wait whose time has run out', async () => {
  const table = await wound({ days: 2 });
  await table.after(DAY_MS);
  const { version } = (await table.act(0, 'step')).body;
  await table.after(DAY_MS + OPENING_GRACE_MS);
  expect(await table.post(0, 'undo', { version })).toMatchObject({
    status: 409,
    text: expect.stringContaining('run out'),
  });
});

import { describe, expect, test } from 'vitest';
import { levy, otherBusiness } from '../republic/phases/senate/sitting.ts';
import { position } from '../republic/position.ts';
import { BEAT_MS, DAY_MS, stagedAt, wound } from './wound.ts';

test.each(['person', 'caretaker'])('a seat handed to a %s shuts out its old token and socket at once', async (to) => {
  const table = await wound();
  const socket = await table.watch(1);
  await Promise.all([socket.heard(), table.post(0, 'handover', { seat: 1, to })]);
  expect(socket.received).toMatchObject([{ type: 'refused', status: 401 }]);
  const tried = [table.get(1), table.get(1, 'log'), table.get(1, 'export'), table.say(1, 'Still here')];
  expect((await Promise.all(tried)).map(({ status }) => status)).toEqual([401, 401, 401, 401]);
  expect((await table.post(1, 'away', { away: false })).status).toBe(401);
  expect((await table.state(0)).players[1]).toMatchObject({ invited: to === 'person', away: false });
});

test('a newcomer has the seat’s secrets and the whole time, but not its private messages', async () => {
  const table = await wound({ days: 2 });
  await table.act(0, 'step');
  await table.act(1, 'scheme');
  await table.say(1, 'From Titus', 2);
  await table.say(2, 'To Titus', 1);
  await table.after(DAY_MS);
  await table.replace(1, 'Titus');
  await table.say(2, 'Welcome', 1);
  expect(await table.state(1)).toMatchObject({
    view: { schemes: 1 },
    undo: null,
    players: [{}, { name: 'Titus', invited: false }, {}],
    wait: { deadline: Date.now() + 2 * DAY_MS },
  });
  expect(await table.log(1, 'message')).toMatchObject([{ text: 'Welcome' }]);
  expect(await table.log(2, 'message')).toHaveLength(3);
  expect((await table.get(1, 'export')).text).not.toMatch(/(From|To) Titus/);
});

test('an invitation survives a restart, works once, and is withdrawn by the next', async () => {
  const table = await wound({ people: 2, seats: 3 });
  const invite = async () => (await table.post(0, 'handover', { seat: 2, to: 'person' })).body.invitation;
  const sit = async (invitation) => (await table.post(null, 'seats', { name: 'Nero', invitation })).status;
  const [first, second] = [await invite(), await invite()];
  await table.restart();
  expect([await sit(first), await sit(''), await sit(second), await sit(second)]).toEqual([401, 401, 200, 401]);
  expect((await table.state(0)).players[2]).toMatchObject({ name: 'Nero', bot: null });
});

test('only the host hands over a seat, one that exists, once the game has started', async () => {
  const table = await wound({ started: false });
  const hand = async (by, seat) => (await table.post(by, 'handover', { seat, to: 'caretaker' })).status;
  expect([await hand(0, 1), (await table.post(1, 'away', { away: true })).status]).toEqual([409, 409]);
  await table.post(0, 'start');
  expect([await hand(1, 2), await hand(1, 1), await hand(0, 3), await hand(0, -1)]).toEqual([403, 403, 404, 404]);
});

test('a host who gives up his seat leaves his role to somebody who is there', async () => {
  const table = await wound();
  await table.post(1, 'away', { away: true });
  await table.post(0, 'handover', { seat: 0, to: 'caretaker' });
  expect((await table.state(null)).host).toBe(2);
});

test('the last person cannot leave a table to the bots, but can leave it to a new host', async () => {
  const table = await wound({ people: 1, seats: 2 });
  expect((await table.post(0, 'handover', { seat: 0, to: 'caretaker' })).status).toBe(409);
  await table.replace(0, 'Nero');
  expect((await table.post(0, 'pause', { paused: true })).status).toBe(200);
});

test('the caretaker plays for a player until he comes back, which buys him no time', async () => {
  const table = await wound({ days: 1 });
  await table.post(1, 'away', { away: true });
  await table.act(0, 'step');
  expect((await table.act(1, 'step')).status).toBe(409);
  await table.restart();
  const { view, players, wait } = await table.after(2 * BEAT_MS);
  expect([view.turn, players[1].away]).toEqual([2, true]);

  await table.after(DAY_MS / 2);
  await table.post(1, 'away', { away: false });
  expect((await table.state(1)).wait).toEqual(wait);
  await table.act(2, 'step');
  await table.act(0, 'step');
  await table.post(1, 'away', { away: true });
  await table.post(1, 'away', { away: false });
  expect((await table.after(10 * BEAT_MS)).view.turn).toBe(4);
  expect((await table.act(1, 'step')).status).toBe(200);
});

const MOMENTS = {
  vote: () => {
    const table = otherBusiness({ goOn: true }).answer('propose', levy()).skipTo('vote');
    return table.answer('vote', { stance: 'yes' }).skipTo('vote');
  },
  bid: () => {
    const senators = { cornelius: { talents: 5 }, julius: { talents: 9 }, fulvius: { talents: 6 } };
    const drawPile = Array(12).fill('tribune');
    const table = position({ phase: 'forum', goOn: true, senators, drawPile, dice: Array(40).fill(1) }).skipTo('bid');
    return table.answer('bid', { senator: 'cornelius', talents: 1 });
  },
  'play-bodyguards': () =>
    otherBusiness({ goOn: true, hands: { 1: ['secret-bodyguard'] }, dice: [5, 4] }).act(2, 'assassinate', {
      assassin: 'furius',
      target: 'claudius',
      cards: 0,
    }),
};

describe.each([
  ['vote', 'voted'],
  ['bid', 'bid'],
  ['play-bodyguards', 'assassination-ended'],
])('in the Republic, a seat that is asked to %s', (type, told) => {
  async function swapping() {
    const moment = MOMENTS[type]();
    const [{ seat }] = moment.asked;
    expect(moment.asked).toEqual([{ seat, type }]);
    const table = await wound({ game: stagedAt(moment), days: 2 });
    await table.post(0, 'host', { seat: (seat + 1) % 3 });
    return { table, seat, host: (seat + 1) % 3, before: await table.state(seat) };
  }

  async function expectPlayToGoOn(table, before) {
    const events = (await table.log(null, 'events')).flatMap((item) => item.events);
    expect(events.map((event) => event.type)).toContain(told);
    expect((await table.state(null)).wait.id).toBeGreaterThan(before.wait.id);
  }

  test('goes to a person, who is asked the same and answers', async () => {
    const { table, seat, host, before } = await swapping();
    await table.replace(seat, 'Nero', host);
    expect(await table.state(seat)).toMatchObject({ view: before.view, decisions: before.decisions });
    expect((await table.act(seat, type)).status).toBe(200);
    await expectPlayToGoOn(table, before);
  });

  test('goes to a caretaker, which answers', async () => {
    const { table, seat, host, before } = await swapping();
    await table.post(host, 'handover', { seat, to: 'caretaker' });
    await table.after(3 * BEAT_MS);
    await expectPlayToGoOn(table, before);
  });
});

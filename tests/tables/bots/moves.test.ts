import { expect, test, vi } from 'vitest';
import { MOST_OPTIONAL_ACTS } from '../../../src/tables/bots/awaited.ts';
import { BATCH } from '../../../src/tables/bots/moves.ts';
import { hurry, setPace } from '../../../src/tables/bots/pace.ts';
import { BEAT_MS, hosted } from '../hosted.ts';
import { toyGame } from '../toy.ts';

/** One person, who has just stepped, and three bots. A step takes two beats to read. */
async function afterStep({ choose, pace = 'calm', ...changes } = {}) {
  const bots = choose && { bots: { steady: () => ({ choose }) } };
  const table = await hosted({ people: 1, seats: 4, ...bots, ...changes });
  await table.change((draft) => setPace(draft, pace));
  await table.act(0, 'step');
  return table;
}

/** Long enough for bots that make no pauses, even if each action is a batch of its own. */
async function turnSoon(table) {
  for (let batch = 0; batch < 3 * MOST_OPTIONAL_ACTS + 5; batch++) await table.turnAfter(1);
  return table.state().view.turn;
}

test.each([
  ['calm', 1800],
  ['brisk', 600],
])('at the %s pace, a bot waits %i ms after two beats’ worth of events', async (pace, ms) => {
  const table = await afterStep({ pace });
  expect([await table.turnAfter(ms - 1), await table.turnAfter(1)]).toEqual([1, 2]);
  expect([await table.turnAfter(ms - 1), await table.turnAfter(1)]).toEqual([2, 3]);
});

test('a quicker pace cuts short the pause under way', async () => {
  const table = await afterStep();
  await table.change((draft) => setPace(draft, 'instant'));
  expect(await turnSoon(table)).toBe(4);
});

test('bots make no pause after what shows nothing', async () => {
  const table = await afterStep({ choose: () => ({ type: 'mutter' }) });
  await table.turnAfter(2 * BEAT_MS);
  expect(await turnSoon(table)).toBe(4);
});

test('a person’s secret act neither delays nor hastens the bots', async () => {
  const table = await afterStep();
  await table.turnAfter(2 * BEAT_MS - 2);
  await table.act(0, 'scheme');
  expect([await table.turnAfter(1), await table.turnAfter(1)]).toEqual([1, 2]);
});

test('hurried bots play until a person is asked, and then pause again', async () => {
  const table = await afterStep();
  await table.change((draft) => hurry(draft, 0));
  expect(await turnSoon(table)).toBe(4);
  await table.act(0, 'step');
  expect(await table.turnAfter(2 * BEAT_MS - 1)).toBe(5);
});

test('bots that never stop are stored in bounded batches, with a person’s act between two', async () => {
  const { decisions } = toyGame();
  const table = await afterStep({
    pace: 'instant',
    // The turn never comes back to the person.
    decisions: (state, seat) => decisions({ ...state, turn: Math.min(state.turn, 1) }, seat),
  });
  const commit = vi.spyOn(table.store, 'commit');
  vi.spyOn(performance, 'now').mockReturnValue(0);
  await table.turnAfter(1);
  await table.act(0, 'scheme');
  await table.turnAfter(1);
  vi.mocked(performance.now).mockRestore();
  expect(commit.mock.calls.map(([{ rows }]) => rows.length)).toEqual([BATCH.actions, 1, BATCH.actions]);
});

test('a bot is offered its optional decisions, until it has taken too many in a row', async () => {
  const choose = (_, decisions) => (decisions.find(({ type }) => type === 'scheme') ?? decisions[0]).fallback;
  const table = await afterStep({ pace: 'instant', choose });
  expect(await turnSoon(table)).toBe(4);
  expect((await table.store.snapshot(table.state().table)).match.state.schemes).toEqual([0, 20, 20, 20]);
});

test.each([
  ['throws', () => JSON.parse('{')],
  ['picks an illegal action', () => ({ type: 'fly' })],
  ['picks an action that breaks the rules’ code', () => ({ type: 'crash' })],
])('a bot that %s plays the fallback and is reported', async (_, choose) => {
  const table = await afterStep({ choose });
  await table.turnAfter(2 * BEAT_MS);
  expect(await table.turnAfter(0)).toBe(2);
  expect(table.reported).toMatchObject([{ message: expect.stringContaining('steady bot failed at step-1') }]);
});

test('a stand-in answers only what is required', async () => {
  const choose = vi.fn((_, [first]) => first.fallback);
  const table = await hosted({ timer: 5, bots: { steady: () => ({ choose }) } });
  await table.turnAfter(35_000);
  expect(choose.mock.calls[0][1]).toMatchObject([{ type: 'step' }]);
});

test('a stand-in whose move breaks the rules gives way to the fallback, once', async () => {
  const table = await hosted({ timer: 30, standIn: () => ({ choose: () => ({ type: 'crash' }) }) });
  expect(await table.turnAfter(table.state(0).wait.deadline - Date.now())).toBe(1);
  expect(await table.log(0)).toContainEqual(expect.objectContaining({ type: 'missed', by: 'timer' }));
  expect(table.reported).toMatchObject([{ name: 'BrokenMove' }]);
});

import { expect, test } from 'vitest';
import { undo } from '../../../src/tables/commands/undo.ts';
import { BEAT_MS, hosted } from '../hosted.ts';

const takeBack = (table, seat, version) => table.change((draft) => undo(draft, seat, version));

test('an undo restores the game and its deadline, is logged, and lets the decision be answered again', async () => {
  const table = await hosted({ timer: 60 });
  const before = table.state(0);
  const version = await table.act(0, 'step');
  expect([0, 1, null].map((seat) => table.state(seat).undo)).toEqual([version, null, null]);
  await table.turnAfter(5000);
  await takeBack(table, 0, version);

  expect(table.state(0)).toEqual({ ...before, version: version + 1 });
  expect(await table.log()).toMatchObject([
    { type: 'events', version },
    { type: 'undone', version: version + 1, seat: 0, undid: version },
  ]);
  await table.act(0, 'step');
  expect(table.state().view.turn).toBe(1);
});

test('only the seat that took an action back is told its type', async () => {
  const table = await hosted();
  await takeBack(table, 0, await table.act(0, 'step'));
  const told = await Promise.all([0, 1, null].map(async (seat) => (await table.log(seat)).at(-1)));
  expect(told.map(({ type, action }) => [type, action])).toEqual([
    ['undone', 'step'],
    ['undone', undefined],
    ['undone', undefined],
  ]);
});

test('an undo outlives the server', async () => {
  const table = await hosted();
  const version = await table.act(0, 'step');
  await table.restart();
  await takeBack(table, 0, version);
  await table.restart();
  expect(table.state(0)).toMatchObject({ view: { turn: 0 }, undo: null });
});

test.each([
  ['a die was rolled', {}, 'roll', () => {}],
  ['it revealed something', {}, 'peek', () => {}],
  ['the game does not say what reveals', { reveals: undefined }, 'step', () => {}],
  ['it ended the game', { outcome: ({ turn }) => (turn ? { ending: 'over', winners: [] } : null) }, 'step', () => {}],
  ['another has acted, even in secret', {}, 'step', (table) => table.act(1, 'scheme')],
  ['a bot has acted', { people: 1, seats: 2 }, 'step', (table) => table.turnAfter(2 * BEAT_MS)],
  ['it has been undone', {}, 'step', (table, version) => takeBack(table, 0, version)],
])('there is no undo if %s', async (_, settings, type, then) => {
  const table = await hosted(settings);
  const version = await table.act(0, type);
  await then(table, version);
  expect(table.state(0).undo).toBeNull();
  await expect(takeBack(table, 0, version)).rejects.toThrow('can no longer be taken back');
});

test('only the seat’s own last action can be undone', async () => {
  const table = await hosted();
  const [first, second] = [await table.act(0, 'scheme'), await table.act(0, 'step')];
  await expect(takeBack(table, 0, first)).rejects.toThrow('can no longer');
  await expect(takeBack(table, 1, second)).rejects.toThrow('can no longer');
});

test.each([
  ['scheme', [1, 0, 0]],
  ['mutter', [1, 1, 1]],
])('the undoing of a %s is shown to those who could see it done', async (type, counts) => {
  const table = await hosted();
  const version = await table.act(0, type);
  const watchers = [0, 1, null].map(table.watch);
  await takeBack(table, 0, version);
  expect(watchers.map((updates) => updates.length)).toEqual(counts);
  expect(await Promise.all([0, 1, null].map(async (seat) => (await table.log(seat)).length))).toEqual(counts);
});

test('an answer made before an undo is not taken for the question that reuses its id', async () => {
  const table = await hosted();
  const seen = await table.act(0, 'step');
  await takeBack(table, 0, seen);
  const now = await table.act(0, 'mutter');
  await expect(table.act(1, 'step', { seen })).rejects.toThrow('taken back meanwhile');
  expect(await table.act(1, 'step', { seen: now })).toBe(now + 1);
});

import { expect, test } from 'vitest';
import { WARS } from '../../../src/games/republic/data/cards/wars.ts';
import {
  battle,
  chitsDrawn,
  force,
  ledBy,
  lossesOf,
  NO_HITS,
  natural,
  results,
  totals,
  warOf,
} from '../phases/combat/field.ts';
import { civilWar } from '../phases/revolution/rising.ts';
import { misses, position } from '../position.ts';

const MACEDONIAN = ['macedonian-1', 'macedonian-2', 'macedonian-3', 'macedonian-4'];

test.each([
  ['1a', ['punic-1', 'punic-2', 'punic-3']],
  ['1b', ['lusitanian', 'numantine', 'punic-3', 'sertorian-revolt']],
  ['1c', ['mithridatic-1', 'mithridatic-2', 'mithridatic-3', 'social']],
  ['18a', MACEDONIAN],
  ['19a', MACEDONIAN],
  ['27a', ['jugurthine', 'social']],
])('%s: he voids the numbers of %j, and of no other war', (id, voided) => {
  const escapes = (war, roll) =>
    !['disaster', 'standoff'].includes(results(battle({ ...ledBy(id), war, legions: 1, fleets: 10, roll }))[0]);
  const spared = (numbers) => Object.values(WARS).flatMap((war) => (escapes(war.id, war[numbers][0]) ? war.id : []));
  expect([spared('disaster').toSorted(), spared('standoff').toSorted()]).toEqual([voided, voided]);
});

test.each([
  [13, 'stalemate'],
  [14, 'standoff'],
])('18a: against Philip in the 2nd Macedonian War, a natural %i is a %s', (roll, result) => {
  const table = battle({ ...ledBy('18a'), war: 'macedonian-2', leaders: ['philip-v'], legions: 10, fleets: 5, roll });
  expect(results(table)).toEqual([result]);
});

test('2a: Fabius halves a Disaster’s losses, and the chits and Popularity follow', () => {
  const table = battle({ ...ledBy('2a'), legions: 11, fleets: 5, roll: 13 });
  expect(lossesOf(table, '2a')).toEqual({ legions: 3, fleets: 2 });
  expect([chitsDrawn(table), table.senator('2a').popularity, table.board.unrest]).toEqual([5, -1, 4]);
});

test('2a: a rout costs him half of all, and still his life', () => {
  const table = battle({ ...ledBy('2a'), legions: 5, roll: 3 });
  expect(warOf(table, 'gallic-1').leaderless).toEqual(force(2));
  expect(table.senator('2a')).toBeUndefined();
});

/** The statesman is the rebel, with 8 legions, against Cornelius's 8 legions and Military 4. */
const rebel = (id, given) =>
  civilWar({
    factions: [['cornelius'], [id], ['fulvius']],
    rebels: { primary: id, legions: 8 },
    army: { legions: 8 },
    ...given,
  });

test('2a: in a civil war only his own side is spared', () => {
  const table = rebel('2a', { roll: 10 });
  expect([lossesOf(table).legions, lossesOf(table, '2a').legions]).toEqual([4, 2]);
});

test.each([
  ['a Victory', () => battle({ ...ledBy('4a'), legions: 6, roll: 16 }), 2],
  ['a Stalemate', () => battle({ ...ledBy('4a'), legions: 6, roll: 11 }), 1],
  ['a rebel’s win', () => rebel('4a', { roll: 9 }), 2],
])('4a: the veterans that Caesar makes in %s', (_, play, count) => {
  expect(play().board.allegiances.map(({ senator }) => senator)).toEqual(Array(count).fill('4a'));
});

test.each([
  ['Disaster', 13, 4, 0],
  ['Standoff', 15, 3, 1],
])('29b: Lucullus loses nothing in a %s, and leaves the war unprosecuted', (_, roll, unrest, veterans) => {
  const table = battle({ ...ledBy('29b'), legions: 6, dice: natural(roll) });
  expect(table.board).toMatchObject({ unrest, pool: { legions: 19 }, wars: [{ unprosecuted: true }] });
  expect(table.told('veteran-made')).toHaveLength(veterans);
  expect(table.senator('29b').office).toBe('proconsul');

  const { commands } = table.board;
  const senate = position({
    phase: 'senate',
    stage: 'close',
    factions: ledBy('29b').factions,
    wars: ['gallic-1'],
    commands: commands.map((command) => ({ ...command, ...command.force })),
  });
  expect(senate.senator('29b')).toMatchObject({ place: 'rome', office: null });
});

test('29b: a Stalemate costs him as it does anyone', () => {
  const table = battle({ ...ledBy('29b'), legions: 6, roll: 10 });
  expect(lossesOf(table, '29b').legions).toBe(2);
  expect(table.board.commands).toMatchObject([{ recalled: false }]);
});

test('30a: Pompey rolls his Military for each battle, and every change in his Popularity is doubled', () => {
  const table = battle({
    ...ledBy('30a'),
    general: { popularity: 0 },
    war: 'cilician-pirates-2',
    legions: 9,
    fleets: 7,
    dice: [6, ...natural(8), ...misses(4), 1, ...natural(10), ...misses(4)],
  }).answer('press-on', { attack: true });
  expect(totals(table)).toEqual([8 + 7 + 7 - 6, 10 + 7 + 2 - 3]);
  expect(table.told('popularity-changed').map(({ amount }) => amount)).toEqual([-2, 6, -2, 4]);
});

test('30a: he rolls as Master of Horse and as a rebel too, less Evil Omens', () => {
  const factions = [['cornelius', '30a'], ['julius'], ['fulvius']];
  const events = { 'evil-omens': 1 };
  const serving = battle({ factions, masterOfHorse: '30a', legions: 9, events, dice: [5, ...natural(11)] });
  expect(totals(serving)).toEqual([11 + 9 + 4 + 5 - 10 - 1]);
  expect(totals(rebel('30a', { dice: [5, ...natural(14), ...NO_HITS] }))).toEqual([14 + 12 - (8 + 6)]);
});

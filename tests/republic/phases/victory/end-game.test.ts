import { expect, test } from 'vitest';
import { misses, position } from '../../position.ts';
import { force, natural, results, totals, warOf } from '../combat/field.ts';
import { civilWar, offered } from '../revolution/rising.ts';

/** Strengths 10, 10, 6 and 12. The last two need two fleets. */
const FOUR = ['gallic-1', 'social', 'syrian', 'parthian'];
const FIVE = [...FOUR, 'punic-2'];
const DEFEATED = { ending: 'rebel-defeated', winners: [] };

/** Julius (Military 4) has 6 legions of his own, and the Senate 9 legions and 4 fleets at large. */
const ARMIES = {
  revolt: { primary: 'julius', secondaries: ['claudius'], legions: 6 },
  reserve: { legions: 9, fleets: 4 },
};
const collapse = (given) =>
  position({ phase: 'population', board: { unrest: 4 }, dice: natural(3), wars: FOUR, ...ARMIES, ...given });
const coup = (given) => position({ phase: 'combat', wars: FOUR, ...ARMIES, ...given });
const attack = (table, war, roll, ...chits) => table.roll(natural(roll), chits).answer('pick-war', { war });
const targets = (table) => offered(table.decision(1, 'pick-war').fields[0]);

test('1.12.3: he takes every unit but the garrisons, and can attack only what his fleets support', () => {
  const table = collapse({
    wars: FIVE,
    reserve: { legions: 4, fleets: 1 },
    commands: [{ commander: 'cornelius', target: 'syrian', legions: 5, fleets: 3 }],
    provinces: [{ id: 'sicilia', governor: 'fabius', garrison: { legions: 2 } }],
  });
  expect(table.board).toMatchObject({
    phase: 'combat',
    revolt: { army: force(15, 4) },
    provinces: [{ garrison: force(2) }],
  });
  expect(targets(table)).toEqual(FOUR);
});

test.each([
  ['collapse', collapse],
  ['coup', coup],
])('1.12.3: after a %s he wins by bringing the wars down to three', (ending, enter) => {
  expect(attack(enter(), 'gallic-1', 9).outcome).toEqual({ ending, winners: [1] });
});

test('1.12.3: after a collapse his faction wins though he dies in the last battle', () => {
  const table = attack(collapse({ wars: FIVE }), 'gallic-1', 9);
  expect(table.outcome).toBeNull();
  attack(table, 'social', 7, 15, 4, 34);
  expect(table.senator('julius')).toBeUndefined();
  expect(table.outcome).toEqual({ ending: 'collapse', winners: [1] });
});

test('1.12.3: after a coup, his death in the last battle leaves the game to a Consul for Life', () => {
  const table = coup({ board: { consulForLife: { senator: 'fulvius', contenders: [] } } });
  expect(attack(table, 'gallic-1', 8, 4, 34).outcome).toEqual({ ending: 'consul-for-life', winners: [2] });
});

test('1.11.372, 1.10.9: with none, the revolt is over and the turn goes on', () => {
  const table = civilWar({
    wars: FOUR,
    rebels: { legions: 8, secondaries: ['claudius'] },
    army: { legions: 4 },
    commands: [{ commander: 'fulvius', target: 'social', legions: 3 }],
    hands: { 0: ['tribune'] },
    goOn: true,
    roll: 11,
    chits: [34],
  });
  attack(table, 'gallic-1', 8, 14, 4);
  expect(results(table)).toEqual(['defeat', 'victory']);
  expect(table.board).toMatchObject({ phase: 'revolution', revolt: null, commands: [], reserve: force(11, 0, [1, 2]) });
  expect(table.board.wars.map(({ unprosecuted }) => unprosecuted)).toEqual([true, true, true]);
  expect(table.senator('claudius')).toBeUndefined();
  expect(table.senator('fulvius').place).toBe('rome');
});

test('1.12.3: everybody loses if he dies with four wars left', () => {
  expect(attack(collapse({ wars: FIVE }), 'gallic-1', 8, 4, 34).outcome).toEqual(DEFEATED);
});

test.each([
  ['stalemate', 4],
  ['disaster', 13],
  ['standoff', 15],
])('1.12.3: everybody loses on a %s', (result, roll) => {
  const table = attack(collapse(), 'gallic-1', roll, ...misses(10));
  expect(results(table)).toEqual([result]);
  expect(table.outcome).toEqual(DEFEATED);
});

const egypt = (fleets) =>
  coup({ wars: ['alexandrine', ...FOUR.slice(1)], reserve: { fleets }, revolt: { primary: 'julius', legions: 5 } });

test('1.12.3: a victory at sea leads straight to the land battle, where a Stalemate loses', () => {
  const table = attack(egypt(10), 'alexandrine', 14, ...natural(6));
  expect(table.told('battle')).toMatchObject([
    { kind: 'sea', result: 'victory' },
    { kind: 'land', result: 'stalemate' },
  ]);
  expect(table.outcome).toEqual(DEFEATED);
});

test('1.12.3: everybody loses if the sea battle leaves him short of Fleet Support', () => {
  const table = attack(egypt(5), 'alexandrine', 15, ...misses(8));
  expect(warOf(table, 'alexandrine').navalVictory).toBe(true);
  expect(table.outcome).toEqual(DEFEATED);
});

test('1.12.3: everybody loses if he can attack nothing', () => {
  expect(coup({ wars: ['syrian', 'parthian', 'punic-2', 'jugurthine'], reserve: {} }).outcome).toEqual(DEFEATED);
});

test('1.11.37: he takes a series in any order, with his lieutenant, the events and the usual rewards', () => {
  const table = coup({
    wars: ['gallic-1', 'gallic-2', ...FIVE.slice(2)],
    revolt: { primary: 'julius', lieutenant: 'manlius', legions: 16 },
    events: { 'evil-omens': 1 },
  });
  attack(attack(table, 'gallic-2', 11), 'gallic-1', 3);
  expect(totals(table)).toEqual([11 + 25 + 7 - 24 - 1, 3 + 26 + 7 - 10 - 1]);
  expect(table.senator('julius').influence).toBe(4 + 6 + 5);
});

test('1.12.3: after a bankruptcy in the debits, the unpaid units are gone before he takes the rest', () => {
  const table = position({
    phase: 'revenue',
    stage: 'debits',
    wars: FOUR,
    ...ARMIES,
    board: { treasury: 100 + 26 - 6 },
  });
  table.answer('lose-units', { units: { 'reserve/legions': 3 } });
  expect(table.board.revolt.army).toEqual(force(12, 4));
});

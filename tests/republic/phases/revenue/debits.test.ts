import { expect, test } from 'vitest';
import { misses } from '../../position.ts';
import { CAPTIVE, governed, paidFor, revenue } from './support.ts';

const giving = (senators, given) => revenue({ stage: 'contributions', senators, ...given });
const give = (table, talents) => table.answer('contribute', { talents });

test.each([
  [9, 0],
  [10, 1],
  [24, 1],
  [25, 3],
  [49, 3],
  [50, 7],
  [110, 7],
])('1.06.52: a gift of %i earns %i Influence', (talents, influence) => {
  const table = give(giving({ fabius: { talents } }), { fabius: talents });
  expect(table.senator('fabius')).toMatchObject({ talents: 0, influence: 5 + influence });
});

test('1.06.52: gifts are judged one by one, and each senator makes one', () => {
  const rich = { talents: 200 };
  const table = giving({ cornelius: rich, fabius: rich, valerius: rich, julius: rich });
  give(give(table, { cornelius: 24, fabius: 25 }), { julius: 110 });
  expect(['cornelius', 'fabius', 'julius'].map((id) => table.senator(id).influence)).toEqual([6, 8, 11]);
  expect(table.board.treasury).toBe(259);
  expect(() => give(table, { cornelius: 1 })).toThrow('cornelius');
});

test('1.06.52, 1.06.31: a governor can give, but not a rebel, a captive or the Faction Treasury', () => {
  const senators = { cornelius: { talents: 9 }, fabius: { talents: 9 }, valerius: { talents: 9, ...CAPTIVE } };
  const given = { provinces: [governed('sicilia')], revolt: { primary: 'cornelius' }, treasuries: { 0: 9 } };
  expect(giving(senators, given).decision(0, 'contribute').fields[0].shares).toEqual([{ to: 'fabius', max: 9 }]);
});

test('1.06.52: a faction that passed is asked again after a gift, until a whole round passes', () => {
  const table = giving({ fabius: { talents: 9 }, julius: { talents: 9 } });
  table.act(0, 'contribute', { talents: {} }).act(1, 'contribute', { talents: { julius: 1 } });
  expect(table.act(0, 'contribute', { talents: {} }).halted).toBe(true);
});

test('1.06.52: a seat without the stop is asked only when the State is short', () => {
  const given = { stops: { 0: [] }, wars: ['gallic-1'] };
  expect(giving({ fabius: { talents: 9 } }, { ...given, board: { treasury: 20 } }).halted).toBe(true);
  expect(giving({ fabius: { talents: 9 } }, { ...given, board: { treasury: 19 } }).asked).toHaveLength(1);
});

test('1.06.52: a gift that brings 35 Influence makes a Consul for Life on the spot', () => {
  const table = give(giving({ fabius: { talents: 50, influence: 28 }, julius: { talents: 1 } }), { fabius: 50 });
  expect(table.board.consulForLife.senator).toBe('fabius');
  expect(table.asked).toEqual([{ seat: 1, type: 'contribute' }]);
});

test('1.06.53, 1.09.622: the State pays for losses, active wars, land bills and units, and a Type I bill ends', () => {
  const table = revenue({
    board: { treasury: 31, landBills: [1, 2] },
    provinces: [
      governed('sicilia', { developed: true }),
      governed('sardinia-et-corsica', { governor: 'manlius', developed: true }),
    ],
    wars: ['gallic-1', 'syrian', { id: 'punic-1', status: 'inactive' }],
    reserve: { legions: 14, fleets: 6 },
    dice: [6, 4],
  }).skipTo('contribute');
  expect(table.told('debits-due')).toMatchObject([
    { treasury: 139, debits: [3, 40, 25, 40].map((amount) => ({ amount })) },
  ]);
  expect(table.skipTo().board).toMatchObject({ treasury: 31, landBills: [2] });
  expect(table.told('treasury-low')).toHaveLength(1);
});

test.each([
  ['an imminent war', { wars: [{ id: 'punic-2', status: 'imminent' }] }, 0],
  ['a dormant war', { wars: [{ id: 'numantine', status: 'dormant' }] }, 0],
  ['an unprosecuted Revolt', { wars: [{ id: 'gallic-2', unprosecuted: true, revolt: true }] }, 20],
  ['a civil war with a rebel army', { revolt: { primary: 'fabius', legions: 6 } }, 20],
  ['two Type II and three Type III bills', { board: { landBills: [2, 2, 3, 3, 3] } }, 40],
  ['veterans', { reserve: { veterans: [1, 2] } }, 4],
  ['the garrison of a vacant province', { provinces: [{ id: 'sicilia', garrison: { legions: 3 } }] }, 6],
  [
    'a war and an army there',
    { wars: ['syrian'], commands: [{ commander: 'fabius', target: 'syrian', legions: 2, fleets: 2 }] },
    28,
  ],
  ['a war and leaderless units', { wars: [{ id: 'syrian', leaderless: { legions: 1, veterans: [], fleets: 2 } }] }, 26],
])('1.06.53: the bill for %s', (_, given, cost) => {
  expect(revenue({ stage: 'debits', ...given }).board.treasury).toBe(100 - cost);
});

test.each([
  [70, 0],
  [69, 1],
])('1.06.53: a treasury that ends on %i brings %i warning', (left, warnings) => {
  const table = revenue({ stage: 'debits', wars: ['syrian'], board: { treasury: left + 20 } });
  expect(table.told('treasury-low')).toHaveLength(warnings);
});

test.each([
  [0, { ending: 'bankruptcy', winners: [] }],
  [8, { ending: 'bankruptcy', winners: [] }],
  [9, null],
])('1.06.53: with 112 in hand and 121 due, a gift of %i ends in %j', (gift, outcome) => {
  const given = { board: { treasury: 112, arrears: 1 }, wars: ['gallic-1', 'syrian', 'punic-1'] };
  const table = giving({ fabius: { talents: 9 } }, { ...given, reserve: { legions: 20, fleets: 10 } });
  expect(give(table, { fabius: gift }).outcome).toEqual(outcome);
  expect(table.board.treasury).toBe(0);
  expect(table.senator('fabius').influence).toBe(5);
});

test('1.06.53: bankrupt with a rebel, the State loses the units that it cannot pay, as the HRAO picks', () => {
  const table = revenue({
    stage: 'debits',
    board: { treasury: 109 },
    wars: ['gallic-1', 'syrian', 'punic-1', 'macedonian-1'],
    revolt: { primary: 'julius', legions: 3 },
    reserve: { legions: 8 },
    provinces: [{ id: 'sicilia', garrison: { legions: 2 } }],
  });
  expect(table.board.treasury).toBe(0);
  expect(table.asked).toEqual([{ seat: 0, type: 'lose-units' }]);
  expect(() => table.answer('lose-units', { units: { 'reserve/legions': 5 } })).toThrow('exactly 6');
  // The dice are for the rebel's first battle, which he loses.
  table.roll(1, 1, 1, misses(12)).answer('lose-units', { units: { 'reserve/legions': 6 } });
  expect(table.told('units-lost')[0]).toMatchObject({ force: { legions: 6, veterans: [] }, cause: 'bankruptcy' });
  expect(table.skipTo().told('battle')).toHaveLength(1);
});

test.each([
  [1, 50],
  [2, 75],
])('allied-enthusiasm: level %i brings %i before the debits are shown', (level, talents) => {
  const table = revenue({ events: { 'allied-enthusiasm': level } }).skipTo();
  expect(table.told('debits-due')).toMatchObject([{ treasury: 200 + talents }]);
});

test('1.06.51: a bequest that was fetched reaches the State before the debits', () => {
  const table = revenue({ board: { bequests: [{ id: 'bithynian-bequest', stage: 'fetched', consul: 'fabius' }] } });
  expect(paidFor(table, 'bithynian-bequest')).toBe(0);
  expect(table.skipTo().told('debits-due')).toMatchObject([{ treasury: 235 }]);
});

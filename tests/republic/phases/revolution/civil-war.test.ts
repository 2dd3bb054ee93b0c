import { expect, test } from 'vitest';
import { misses } from '../../position.ts';
import { chitsDrawn, force, forceOf, lossesOf, natural, results, totals, warOf } from '../combat/field.ts';
import { civilWar, declare } from './rising.ts';

const dead = (table) => table.told('died').map(({ senator }) => senator);

/** 13 against 9. */
const STRONG = {
  rebels: { legions: 5, secondaries: ['claudius'] },
  army: { legions: 10 },
  senators: { cornelius: { military: 3 } },
};
/** 8 against 12. */
const WEAK = { rebels: { legions: 8, secondaries: ['claudius'] }, army: { legions: 4 } };

test('1.11.371: a Victory kills every rebel, and rewards the commander by the whole defence', () => {
  const table = civilWar({ ...STRONG, roll: 12 });
  expect(table.told('battle')).toMatchObject([{ total: 16, result: 'victory' }]);
  expect(chitsDrawn(table)).toBe(2);
  expect(dead(table)).toEqual(['julius', 'claudius']);
  expect(table.board).toMatchObject({ reserve: force(3), unrest: 2, wars: [], revolt: null });
  expect(table.senator('cornelius')).toMatchObject({ popularity: 4, influence: 10, place: 'army' });
  expect(forceOf(table, 'cornelius')).toEqual(force(7, 0, [1]));
});

test('1.11.371: the victor over a rebel can declare in the same turn', () => {
  const table = declare(civilWar({ ...STRONG, roll: 14, chits: [], goOn: true }), 'cornelius', 9);
  expect(table.told('revolt-declared')).toMatchObject([{ senator: 'cornelius' }]);
});

test('1.11.371: a Victory stands though its commander dies', () => {
  const table = civilWar({ ...STRONG, roll: 13, chits: [1] });
  expect(table.board).toMatchObject({ revolt: null, commands: [], reserve: force(8 + 4, 0, [1]) });
});

test('1.11.372: a Stalemate that takes his last legion ends the revolt, with no reward', () => {
  const senators = { cornelius: { military: 1 }, julius: { military: 5 } };
  const table = civilWar({ rebels: { legions: 3 }, army: { legions: 6 }, senators, roll: 9 });
  expect(totals(table)).toEqual([10]);
  expect(table.senator('cornelius')).toMatchObject({
    popularity: -1,
    influence: 5,
    place: 'rome',
    office: 'field-consul',
  });
  expect(table.board).toMatchObject({ revolt: null, unrest: 3, reserve: force(2, 0, [1]), commands: [] });
});

test('1.11.372: wiping out the Senate’s army in a Stalemate wins nothing', () => {
  const table = civilWar({ ...WEAK, roll: 12 });
  expect([lossesOf(table).legions, lossesOf(table, 'julius').legions, chitsDrawn(table)]).toEqual([4, 5, 4]);
  expect(table.senator('cornelius')).toMatchObject({ popularity: -2, office: 'proconsul' });
  expect(table.senator('julius').popularity).toBe(-2);
  expect(table.board).toMatchObject({ revolt: { army: force(2, 0, [1]) }, allegiances: [{ senator: 'julius' }] });
  expect(warOf(table, 'civil-war').unprosecuted).toBe(true);
  expect(table.outcome).toBeNull();
});

test('1.10.5: a Stalemate gives each side a veteran', () => {
  const table = civilWar({ ...STRONG, roll: 9 });
  expect(table.board.allegiances.map(({ senator }) => senator)).toEqual(['cornelius', 'julius']);
  expect(warOf(table, 'civil-war').unprosecuted).toBe(false);
});

test('1.11.373: a Defeat costs the rebel nothing, draws chits, and wins him the game', () => {
  const table = civilWar({ ...WEAK, roll: 10 });
  expect([lossesOf(table).legions, lossesOf(table, 'julius').legions, chitsDrawn(table)]).toEqual([2, 0, 2]);
  expect(dead(table)).toEqual(['cornelius']);
  expect(table.board).toMatchObject({ unrest: 3, reserve: force(2), revolt: { army: force(7, 0, [1]) } });
  expect(table.outcome).toEqual({ ending: 'coup', winners: [1] });
});

test('1.11.373: if his own chit is drawn in it, the revolt fails and the other armies come home', () => {
  const commands = [{ commander: 'fulvius', target: 'civil-war', legions: 3 }];
  const table = civilWar({ ...WEAK, commands, roll: 10, chits: [34, 4] }).skipTo();
  expect(dead(table).toSorted()).toEqual(['claudius', 'cornelius', 'julius']);
  expect(results(table)).toEqual(['defeat']);
  expect(table.senator('fulvius').place).toBe('rome');
  expect(table.board.reserve).toEqual(force(2 + 3 + 7, 0, [1]));
  expect(table.outcome).toBeNull();
});

test('1.10.7: the one draw can kill the rebel’s lieutenant, spares other rebels and takes no captive', () => {
  const rebels = { legions: 5, secondaries: ['claudius'], lieutenant: 'manlius' };
  const table = civilWar({ ...STRONG, rebels, roll: 7, chits: [5, 6, 1] });
  expect(totals(table)).toEqual([7 + 13 - 10]);
  expect(dead(table)).toEqual(['manlius', 'cornelius']);
  expect(table.board.revolt).toMatchObject({ primary: 'julius', lieutenant: null });
});

test('1.11.37: a captive lieutenant adds no Military', () => {
  const senators = { ...STRONG.senators, manlius: { place: 'captivity', captor: 'gallic-1' } };
  expect(totals(civilWar({ ...STRONG, rebels: { legions: 5, lieutenant: 'manlius' }, senators, roll: 9 }))).toEqual([
    13,
  ]);
});

test('1.11.37: each army attacks in turn, against what the last has left', () => {
  const commands = [{ commander: 'fulvius', target: 'civil-war', legions: 6 }];
  const table = civilWar({ ...WEAK, commands, dice: [...natural(12), ...misses(4), ...natural(13)] }).skipTo();
  expect(totals(table)).toEqual([8, 13 + 8 - 8]);
});

test('1.11.37: Evil Omens hurt the Senate, and no ally deserts', () => {
  const events = { 'evil-omens': 1, 'ally-deserts': 2, 'enemys-ally-deserts': 2 };
  expect([8, 9].flatMap((roll) => totals(civilWar({ ...STRONG, events, roll })))).toEqual([11, 12]);
});

test.each([
  ['cornelius', [2], 10 + 10 - 8],
  ['reserve', [2], 10 + 8 - 8],
  ['reserve', [], 10 + 8 - 11],
])('1.11.34: just before the roll, calling to %s the veterans %j', (to, veterans, total) => {
  const table = civilWar({
    rebels: { legions: 4, veterans: [2] },
    army: { legions: 6 },
    allegiances: { 2: 'fulvius' },
    senators: { cornelius: { military: 2 }, julius: { military: 5 } },
  });
  table.roll(natural(10), to === 'cornelius' ? [7] : [], misses(6));
  expect(totals(table.act(2, 'call-veterans', { veterans, to }))).toEqual([total]);
});

import { expect, test } from 'vitest';
import { battleAt } from '../../../../src/games/republic/common/wars/battle.ts';
import { battleOdds } from '../../../../src/games/republic/common/wars/results.ts';
import { misses } from '../../position.ts';
import { battle, chitsDrawn, force, forceOf, lossesOf, NO_HITS, natural, results, totals, warOf } from './field.ts';

// Six legions and Military 4 match the war's 10, so the total is the natural roll. Other totals vary the Military.
test.each([
  [3, 'defeat', 6],
  [4, 'defeat', 4],
  [5, 'defeat', 3],
  [6, 'defeat', 2],
  [7, 'defeat', 1],
  [8, 'stalemate', 5],
  [9, 'stalemate', 4],
  [10, 'stalemate', 3],
  [11, 'stalemate', 2],
  [12, 'stalemate', 1],
  [13, 'stalemate', 0],
  [14, 'victory', 4],
  [15, 'victory', 3],
  [16, 'victory', 2],
  [17, 'victory', 1],
  [18, 'victory', 0],
  [19, 'victory', 0],
])('1.10.6: a total of %i is a %s that costs %i of each type', (total, result, loss) => {
  const extra = [13, 15, 19].includes(total) ? 1 : 0;
  const table = battle({ legions: 6, fleets: 6, general: { military: 4 + extra }, roll: total - extra });
  expect(table.told('battle')).toMatchObject([{ total, result }]);
  expect(lossesOf(table)).toEqual({ legions: loss, fleets: loss });
  expect(table.board.pool).toEqual({ legions: 19 + loss, fleets: 19 + loss });
});

test.each([
  ['1.10.2', 'defeat', 7, +2, 0, 0],
  ['1.10.21', 'disaster', 13, +1, 3, 0],
  ['1.10.31', 'standoff', 15, 0, 2, 1],
  ['1.10.3', 'stalemate', 12, 0, 1, 1],
  ['1.10.4', 'victory', 17, -1, 1, 1],
])('%s: the Unrest, chits and veterans of a %s', (_, result, roll, unrest, chits, veterans) => {
  const table = battle({ legions: 6, roll });
  expect(results(table)).toEqual([result]);
  expect(table.board.unrest).toBe(3 + unrest);
  expect(chitsDrawn(table)).toBe(chits);
  expect(table.told('veteran-made')).toHaveLength(veterans);
});

test('1.10.11: a Dictator and his Master of Horse add no more Military than the army has strength', () => {
  const table = battle({
    war: 'sicilian-slave-revolt-1',
    leaders: ['spartacus'],
    masterOfHorse: 'manlius',
    legions: 3,
    veterans: [1],
    roll: 12,
  });
  expect(table.told('battle')).toMatchObject([{ total: 13, result: 'stalemate' }]);
  expect(chitsDrawn(table)).toBe(0);
  expect(forceOf(table, 'cornelius')).toEqual(force(2, 0, [1, 2]));
  expect(table.senator('cornelius')).toMatchObject({ office: 'proconsul', place: 'army' });
  expect(table.senator('manlius')).toMatchObject({ office: 'master-of-horse', place: 'rome' });
});

test('1.10.5: a veteran counts double under a commander who does not have its allegiance', () => {
  const table = battle({ legions: 4, veterans: [1], allegiances: { 1: 'julius' }, roll: 18 });
  expect(totals(table)).toEqual([18]);
});

test('1.07.332, 1.07.342: a matching war and a leader raise the enemy, but not the reward', () => {
  const table = battle({ war: 'punic-3', wars: ['punic-2'], leaders: ['hannibal'], legions: 18, fleets: 1, roll: 17 });
  expect(table.told('battle')).toMatchObject([{ total: 17 + 22 - (7 * 2 + 7), result: 'victory' }]);
  expect(table.senator('cornelius')).toMatchObject({ influence: 5 + 4, popularity: 4 });
  expect(table.board.leaders).toMatchObject([{ id: 'hannibal', place: 'war' }]);
});

test('1.07.332: a victory lowers the multiplier for the next battle of the phase', () => {
  const table = battle({
    war: 'illyrian-1',
    wars: ['illyrian-2'],
    legions: 10,
    fleets: 3,
    commands: [{ commander: 'julius', target: 'illyrian-2', legions: 4, fleets: 2 }],
    dice: [...natural(14), ...natural(14)],
  });
  expect(totals(table)).toEqual([14 + 14 - 5 * 2, 14 + 8 - 4]);
});

test('1.07.342: a leader strengthens a fleet, and gives none to a war whose fleet is beaten', () => {
  const fight = (navalVictory) =>
    battle({ war: { id: 'punic-1', navalVictory }, leaders: ['hamilcar'], legions: 5, fleets: 9, roll: 10 });
  expect(fight(false).told('battle')).toMatchObject([{ kind: 'sea', total: 10 + 13 - 13 }]);
  expect(fight(true).told('battle')).toMatchObject([{ kind: 'land', total: 10 + 9 - 13 }]);
});

const GLADIATORS = { war: 'gladiator-revolt', general: { military: 5 }, legions: 15, fleets: 3 };

test('1.10.21: a Disaster number overrides a total that would have won', () => {
  const table = battle({ ...GLADIATORS, roll: 6 });
  expect(table.told('battle')).toMatchObject([{ total: 20, result: 'disaster' }]);
  expect(lossesOf(table)).toEqual({ legions: 8, fleets: 2 });
  expect(table.senator('cornelius').popularity).toBe(-4);
  expect(chitsDrawn(table)).toBe(10);
});

test('1.10.31: a Standoff number overrides a total that would have lost', () => {
  const table = battle({ war: 'germanic-migrations', legions: 1, roll: 11 });
  expect(table.told('battle')).toMatchObject([{ total: -2, result: 'standoff' }]);
  expect(table.senator('cornelius').office).toBe('proconsul');
});

test('1.10.21: a number that has struck is spent for the next commander at that war', () => {
  const table = battle({
    ...GLADIATORS,
    commands: [{ commander: 'julius', target: 'gladiator-revolt', legions: 9, fleets: 4 }],
    senators: { julius: { military: 6 } },
    dice: [...natural(6), ...misses(10), ...natural(6), ...misses(6)],
  }).skipTo();
  expect(table.told('battle')).toMatchObject([{ result: 'disaster' }, { total: 15, result: 'victory' }]);
  expect(lossesOf(table, 'julius')).toEqual({ legions: 3, fleets: 3 });
  expect(table.senator('cornelius')).toMatchObject({ place: 'rome', office: null, priorConsul: true });
});

test('1.10.21: a number spent at sea is spent on land, and is live again next turn', () => {
  const table = battle({
    war: 'punic-1',
    fleets: 2,
    commands: [
      { commander: 'julius', target: 'punic-1', fleets: 12 },
      { commander: 'fulvius', target: 'punic-1', legions: 8, fleets: 5 },
    ],
    dice: [...natural(13), 34, ...natural(12), ...natural(13)],
  }).skipTo();
  expect(results(table)).toEqual(['disaster', 'victory', 'stalemate']);
  expect(warOf(table, 'punic-1').spent).toEqual([]);
});

test('1.10.21: a number that is both a Disaster and a Standoff is a Disaster', () => {
  const table = battle({
    war: 'mithridatic-3',
    leaders: [{ id: 'philip-v', hosts: ['mithridatic-3'] }],
    legions: 6,
    fleets: 6,
    roll: 14,
  });
  expect(results(table)).toEqual(['disaster']);
});

test.each([
  [12, 'standoff', { legions: 3, fleets: 2 }],
  [13, 'stalemate', { legions: 1, fleets: 1 }],
])('1.10.31: Evil Omens lower the total of a natural %i, and not the roll that numbers read', (roll, result, lost) => {
  const table = battle({
    war: 'punic-3',
    leaders: ['hamilcar'],
    general: { military: 1 },
    legions: 9,
    fleets: 5,
    events: { 'evil-omens': 1 },
    roll,
  });
  expect(table.told('battle')).toMatchObject([{ total: roll - 1, result }]);
  expect(lossesOf(table)).toEqual(lost);
});

test('1.07.343: a leader’s Standoff strikes on a number whose Disaster the commander voids', () => {
  const general = { abilities: [{ id: 'avoid-war', target: 'macedonian-1' }] };
  const leaders = [{ id: 'hamilcar', hosts: ['macedonian-1'] }];
  expect(results(battle({ war: 'macedonian-1', leaders, general, legions: 8, fleets: 10, roll: 12 }))).toEqual([
    'standoff',
  ]);
});

test('1.07.343: a number that a statesman has ignored can strike the next commander', () => {
  const table = battle({
    general: { abilities: [{ id: 'avoid-war', target: 'gallic-1' }] },
    legions: 6,
    commands: [{ commander: 'julius', target: 'gallic-1', legions: 2 }],
    dice: [...natural(13), ...natural(13), 34],
  }).skipTo();
  expect(results(table)).toEqual(['stalemate', 'disaster']);
});

test.each([
  ['ally-deserts', 2, [2, 4, 6], 6],
  ['ally-deserts', 2, [2, 4, 5], 15],
  ['ally-deserts', 1, [2, 4, 6], 14],
  ['enemys-ally-deserts', 1, [2, 4, 5], 17],
  ['enemys-ally-deserts', 2, [2, 4, 5], 24],
  ['enemys-ally-deserts', 2, [2, 4, 6], 16],
  ['enemys-ally-deserts', 2, [5, 6, 6], 17 + 14],
])('%s: at level %i, dice of %j total %i with 14 against 10', (event, level, dice, total) => {
  expect(totals(battle({ legions: 10, events: { [event]: level }, dice: [...dice, ...NO_HITS] }))).toEqual([total]);
});

test('enemys-ally-deserts: the enemy stops at 0 with his leader counted, and the reward is the printed one', () => {
  const events = { 'enemys-ally-deserts': 2, 'ally-deserts': 2 };
  const table = battle({ war: 'sicilian-slave-revolt-1', leaders: ['spartacus'], legions: 4, events, dice: [1, 6, 6] });
  expect(totals(table)).toEqual([13 + 8]);
  expect(table.senator('cornelius').influence).toBe(5 + 2);
});

test('ally-deserts: it counts at sea too', () => {
  const table = battle({ war: 'punic-1', fleets: 6, events: { 'ally-deserts': 1 }, dice: [3, 4, 5, ...NO_HITS] });
  expect(table.told('battle')).toMatchObject([{ kind: 'sea', total: 9 }]);
});

test('1.10.11: the odds shown for a battle count all 216 rolls', () => {
  const { board } = battle({ legions: 6, roll: 12 });
  const army = { officers: [{ senator: board.senators[0], role: 'commander' }], force: force(6) };
  const ways = Object.entries(battleOdds(battleAt(board, army, board.wars[0]))).map(([result, chance]) => [
    result,
    Math.round(chance * 216),
  ]);
  expect(Object.fromEntries(ways)).toEqual({ defeat: 35, stalemate: 125, disaster: 21, standoff: 10, victory: 25 });
});

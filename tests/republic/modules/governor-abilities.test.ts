import { describe, expect, test } from 'vitest';
import { chitsDrawn, force, NO_HITS, natural, results, totals, warOf } from '../phases/combat/field.ts';
import { misses } from '../position.ts';
import { defence, evenly, militia, pirates, provinceOf, seating, strongly } from './frontier.ts';
import { collecting, march, siege } from './rebellion.ts';

const having = (...abilities) => ({ governor: { abilities } });
const under = (statesman, province) => ({
  factions: seating(statesman),
  province: { ...province, governor: statesman },
});

describe('in a provincial battle', () => {
  test('2.02.41, plucky: it adds on land and at sea, and not through a legate', () => {
    const plucky = having({ id: 'plucky', amount: 2 });
    expect(totals(defence({ province: evenly(), roll: 10, ...plucky }))).toEqual([13]);
    expect(totals(defence({ ...pirates(), roll: 6, ...plucky }))).toEqual([13]);
    expect(totals(defence({ province: { ...evenly(), byLegate: true }, roll: 10, ...plucky }))).toEqual([8]);
  });

  test('2.02.41, admiral: it adds at sea only', () => {
    expect(totals(defence({ ...pirates(), roll: 7, ...having('admiral') }))).toEqual([13]);
    expect(totals(defence({ province: evenly(), roll: 12, ...having('admiral') }))).toEqual([13]);
  });

  test('2.02.411, halves-losses: what would really be lost is halved, after any doubling', () => {
    const mixed = defence({ province: evenly(), roll: 7, ...having('halves-losses') });
    expect([provinceOf(mixed).militia, provinceOf(mixed).garrison, chitsDrawn(mixed)]).toEqual([
      militia(1),
      force(3),
      3,
    ]);
    const alone = defence({ province: { militia: militia(5) }, roll: 14, ...having('halves-losses') });
    expect(provinceOf(alone).militia).toEqual(militia(3));
  });

  test('2.02.411, 2a: Fabius Cunctator halves a Disaster', () => {
    expect(chitsDrawn(defence({ ...under('2a', evenly()), roll: 13 }))).toBe(2);
  });

  test('2.02.414, two-veterans, 4a: a victory makes two, and a Stalemate none', () => {
    expect(defence({ ...under('4a', strongly()), roll: 9 }).board.allegiances).toHaveLength(2);
    expect(defence({ province: strongly(), roll: 9, ...having('two-veterans') }).board.allegiances).toHaveLength(2);
    expect(defence({ province: strongly(), roll: 4, ...having('two-veterans') }).board.allegiances).toEqual([]);
  });

  test.each([
    ['avoid-war', 'syrian', ['victory', 'disaster']],
    ['avoid-leader', 'antiochus-iii', ['disaster', 'victory']],
  ])('2.02.41, %s: it voids its own card’s numbers', (id, target, expected) => {
    const province = () => ({ id: 'asia', militia: militia(10), garrison: { legions: 4 } });
    const fight = (roll) =>
      results(
        defence({ war: 'syrian', leaders: ['antiochus-iii'], province: province(), roll, ...having({ id, target }) }),
      );
    expect([16, 14].flatMap(fight)).toEqual(expected);
  });

  test('2.02.41, avoid-series: it voids the numbers, unless he rules through a legate', () => {
    const given = { roll: 13, ...having({ id: 'avoid-series', target: 'gallic' }) };
    expect(results(defence({ province: strongly(), ...given }))).toEqual(['victory']);
    expect(results(defence({ province: { ...strongly(), byLegate: true }, ...given }))).toEqual(['disaster']);
  });

  test('2.02.41, 18a: Flamininus voids a Macedonian war’s numbers', () => {
    const given = under('18a', { id: 'macedonia', garrison: { legions: 10 } });
    expect(results(defence({ war: 'macedonian-2', roll: 13, ...given }))).toEqual(['victory']);
  });

  test('2.02.411, leads-charges: twice the chits, and the second half kills', () => {
    const table = defence({ province: evenly(), dice: [...natural(10), ...misses(3), 6], ...having('leads-charges') });
    expect([chitsDrawn(table), table.senator('manlius')]).toEqual([4, undefined]);
  });

  test('2.02.41, poor-diplomat: an ally deserts him on an even roll', () => {
    const fight = (roll) => totals(defence({ province: strongly(), roll, ...having('poor-diplomat') }));
    expect([10, 9].flatMap(fight)).toEqual([10 + 9 - 6, 9 + 9]);
  });

  test('2.02.411, withdraws, 29b: neither spares a governor', () => {
    expect(chitsDrawn(defence({ province: evenly(), roll: 13, ...having('withdraws') }))).toBe(4);
    expect(chitsDrawn(defence({ ...under('29b', evenly()), roll: 13 }))).toBe(4);
  });

  test('2.02.414, uninspiring, totally-uninspiring: a veteran that may not be his, or none', () => {
    const made = (id, ...dice) =>
      defence({ province: strongly(), dice: [...natural(9), ...dice], ...having(id) }).told('veteran-made');
    expect(made('uninspiring', 3)).toMatchObject([{ allegiance: null }]);
    expect(made('uninspiring', 4)).toMatchObject([{ allegiance: 'manlius' }]);
    expect(made('totally-uninspiring')).toEqual([]);
  });

  test('2.02.41, 30a: Pompey rolls for each battle, and his Popularity moves twice as far', () => {
    const { war, province } = pirates();
    const dice = [6, ...natural(9), 1, ...natural(11)];
    const table = defence({ war, ...under('30a', province), senators: { '30a': { popularity: -9 } }, dice });
    expect(totals(table.answer('pursue', { attack: true }))).toEqual([9 + 10 + 7 - 8, 11 + 8 + 2 - 3]);
    expect(table.senator('30a').popularity).toBe(-9 + 8 + 4);
  });
});

describe('as a rebel', () => {
  const julius = (...abilities) => ({ senators: { julius: { abilities } } });

  test('2.03.81, plucky: it adds in his province, and not in Italy', () => {
    expect(totals(siege({ roll: 14, ...julius('plucky') }))).toEqual([13]);
    expect(totals(march({ roll: 13, ...julius('plucky') }))).toEqual([13]);
  });

  test('2.03.81, admiral: it adds when his province is attacked at sea', () => {
    const province = { id: 'syria', militia: militia(0, 3), garrison: {} };
    expect(totals(siege({ province, army: { fleets: 8 }, roll: 14, ...julius('admiral') }))).toEqual([13]);
  });

  test('2.03.81, halves-losses: only his own side benefits', () => {
    const table = siege({ roll: 9, ...julius('halves-losses') });
    expect([provinceOf(table, 'sicilia').militia, chitsDrawn(table)]).toEqual([militia(1), 4]);
  });

  test('2.03.81, two-veterans: beating the Senate makes two', () => {
    expect(siege({ roll: 7, ...julius('two-veterans') }).board.allegiances).toHaveLength(2);
  });

  test('2.03.81, leads-charges: as many chits again are drawn against him', () => {
    const table = siege({ dice: [...natural(12), 34, 4], ...julius('leads-charges') });
    expect([table.board.revolt, warOf(table, 'sicilia')]).toEqual([null, undefined]);
  });

  test('2.03.81, poor-diplomat: nobody deserts in a civil war', () => {
    const senators = { julius: { abilities: ['poor-diplomat'] }, cornelius: { abilities: ['poor-diplomat'] } };
    expect(totals(siege({ roll: 12, senators, events: { 'ally-deserts': 1 } }))).toEqual([12]);
  });

  test('2.03.81, 30a: Pompey rolls his Military', () => {
    const given = { factions: seating('30a'), primary: '30a' };
    expect(totals(siege({ ...given, dice: [5, ...natural(14), ...NO_HITS] }))).toEqual([12]);
  });

  /** Syria's spoils are 1d6 − 1, its State income 1d6, and its local taxes 20. */
  const takings = (dice, ability) => collecting({ dice, ...julius(ability) }).senator('julius').talents;

  test('2.03.5, pure: he takes no spoils, and has the rest', () => {
    expect(takings([3], 'pure')).toBe(3 + 20);
  });

  test('2.03.5, very-corrupt-governor: only the spoils are doubled', () => {
    expect(takings([6, 3], 'very-corrupt-governor')).toBe(10 + 3 + 20);
  });
});

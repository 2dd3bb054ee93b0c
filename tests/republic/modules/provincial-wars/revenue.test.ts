import { describe, expect, test } from 'vitest';
import { republic } from '../../../../src/games/republic/game.ts';
import { landStrengths } from '../../common/wars/support.ts';
import { force, natural, totals } from '../../phases/combat/field.ts';
import { draw } from '../../phases/forum/support.ts';
import { CAPTIVE, paidFor, rollsMade } from '../../phases/revenue/support.ts';
import { misses, position } from '../../position.ts';
import { militia, PROVINCIAL_WARS, provinceOf } from '../frontier.ts';

const revenue = (given) => position({ phase: 'revenue', options: PROVINCIAL_WARS, board: { treasury: 100 }, ...given });

/** Just after the debits. Undeveloped Asia has 35 talents of local taxes, and room for 10 units of each kind. */
const building = (province, given) =>
  revenue({ stage: 'paid', provinces: [{ id: 'asia', governor: 'fabius', ...province }], ...given });
const unaligned = (province) => building({ governor: 'junius', ...province }, { forum: ['junius'] });
const build = (table, armies, fleets) => table.answer('build-militia', { units: { armies, fleets } });
const forces = (table) => table.board.provinces[0].militia;
const range = (table) => table.decision(0, 'build-militia').fields[0];

describe('the options', () => {
  test('2.02.1: without the rule, nothing is built and no province fights', () => {
    expect(forces(building({}, { options: {} }))).toEqual(militia(0));
    const table = position({ phase: 'combat', wars: ['syrian'], provinces: ['asia'] });
    expect([table.halted, table.told('battle'), table.board.allies]).toEqual([true, [], []]);
  });

  test('2.03.1: rebel-governors is refused without provincial-wars', () => {
    const parse = (...advanced) => republic.optionsSchema.safeParse({ advanced });
    expect(parse('rebel-governors').error.issues[0].message).toContain('needs "provincial-wars"');
    expect(parse('rebel-governors', 'provincial-wars').success).toBe(true);
    expect(parse('provincial-wars').success).toBe(true);
  });
});

describe('under attack', () => {
  const provinces = [
    { id: 'macedonia', governor: 'fabius', militia: militia(2, 1) },
    { id: 'asia', governor: 'valerius' },
  ];

  test('2.02.4: no province on an active war’s list yields, develops or builds, and each keeps its forces', () => {
    const table = revenue({ wars: ['syrian'], provinces, senators: { fabius: { talents: 50 } } });
    expect(table.skipTo('take-income', 'build-militia').halted).toBe(true);
    expect(rollsMade(table)).toEqual([]);
    expect(table.board.provinces).toMatchObject([{ militia: militia(2, 1) }, { militia: militia(0) }]);
  });

  test.each(['inactive', 'imminent'])('2.02.4: an %s war attacks nothing', (status) => {
    const table = building({}, { wars: [{ id: 'syrian', status }] });
    expect(table.asked).toEqual([{ seat: 0, type: 'build-militia' }]);
  });

  test('2.02.412: an ally yields and builds nothing', () => {
    const board = { treasury: 100, allies: [{ province: 'asia', war: 'syrian' }] };
    const table = revenue({ wars: ['syrian'], provinces: ['asia'], board }).skipTo();
    expect([rollsMade(table), forces(table)]).toEqual([[], militia(0)]);
  });
});

describe('building', () => {
  test('2.02.3, case 4: an unaligned governor of Asia builds 2 armies and a fleet, and 5 talents are lost', () => {
    const table = unaligned();
    expect([table.halted, forces(table), table.told('paid')]).toEqual([true, militia(2, 1), []]);
  });

  test('2.02.3, case 4: an aligned one must build 3 units, or 4 if he adds 5 talents', () => {
    const table = building({}, { senators: { fabius: { talents: 5 } } });
    expect(range(table)).toMatchObject({ min: 3, max: 4 });
    expect(() => build(table, 1, 1)).toThrow();
    expect([forces(build(table, 1, 3)), table.senator('fabius').talents]).toEqual([militia(1, 3), 0]);
  });

  test('2.02.2: what is left of the taxes is not his to keep', () => {
    expect(build(building({}, { senators: { fabius: { talents: 5 } } }), 3, 0).senator('fabius').talents).toBe(5);
  });

  test('2.02.2 ruling: he adds from his own purse only', () => {
    const table = building({}, { treasuries: { 0: 50 }, senators: { cornelius: { talents: 50 } } });
    expect(range(table)).toMatchObject({ min: 3, max: 3 });
  });

  test('2.02.2: the taxes are those of the side showing, and come after the debits and before the terms', () => {
    const table = revenue({ provinces: [{ id: 'asia', governor: 'fabius', term: 1 }], dice: [6, 1, 1] });
    expect(range(table.skipTo('build-militia'))).toMatchObject({ min: 5, max: 5 });
    expect(table.told('debits-due')).toHaveLength(1);
    expect(provinceOf(build(table, 5, 0), 'asia')).toMatchObject({ governor: null, militia: militia(5) });
  });

  test('2.02.2: where an event has cancelled the income, only the governor’s money builds', () => {
    const table = building({ trouble: 'barren' }, { senators: { fabius: { talents: 25 } } });
    expect(range(table)).toMatchObject({ min: 0, max: 2 });
    expect(build(table, 2, 0).senator('fabius').talents).toBe(5);
  });

  test('2.02.3: the limits hold, and a shortage of men does not raise the price', () => {
    const table = building({ militia: militia(9, 9) }, { events: { 'manpower-shortage': 2 } });
    expect([table.halted, forces(table)]).toEqual([true, militia(10, 10)]);
  });

  test.each([
    [militia(10, 0), militia(10, 3)],
    [militia(9, 0), militia(10, 2)],
    [militia(0, 10), militia(3, 10)],
  ])('2.02.3 ruling: when one kind is at its limit, an unaligned governor buys the other (%o)', (before, after) => {
    expect(forces(unaligned({ militia: before }))).toEqual(after);
  });

  test('2.02.3 ruling: a vacant province builds nothing, nor does a captive’s or one in revolt', () => {
    expect(forces(building({ governor: null }))).toEqual(militia(0));
    expect(forces(building({}, { senators: { fabius: CAPTIVE } }).skipTo())).toEqual(militia(0));
    expect(forces(building({ governor: null }, { wars: ['asia'] }))).toEqual(militia(0));
  });

  test('2.02.2, vatinian-law: a legate builds as the governor would', () => {
    expect(forces(build(building({ byLegate: true }), 0, 3))).toEqual(militia(0, 3));
  });

  test('2.02.31: the State pays for a garrison, and nothing for provincial forces', () => {
    const provinces = [{ id: 'asia', militia: militia(10, 10), garrison: { legions: 2 } }];
    expect(paidFor(revenue({ stage: 'debits', provinces }), 'forces')).toBe(4);
  });
});

describe('events', () => {
  /** Fabius has Military 4. Gallia Cisalpina's base is 1, or 2 when developed. */
  const gaul = (province) => [{ id: 'gallia-cisalpina', governor: 'fabius', ...province }];
  const raid = (province, dice) => revenue({ provinces: gaul(province), events: { 'barbarian-raids': 1 }, dice });

  test('2.02, barbarian-raids: each army adds 1, with or without a legion', () => {
    expect(raid({ militia: militia(5) }, [2, 3]).told('rolled')[0].total).toBe(15);
  });

  test('2.02.411, barbarian-raids: the losses are shared as in a battle', () => {
    const mixed = raid({ militia: militia(3), garrison: { legions: 1 } }, [3, 1, ...misses(3)]);
    expect(provinceOf(mixed)).toMatchObject({ militia: militia(1), garrison: force(0) });
    expect(forces(raid({ militia: militia(5) }, [2, 1, ...misses(2)]))).toEqual(militia(1));
  });

  test('2.02.3 ruling: a province that turns undeveloped loses the units over its lower limit', () => {
    const table = revenue({
      provinces: gaul({ developed: true, militia: militia(8) }),
      events: { 'barbarian-raids': 2 },
      dice: [1, 1, ...misses(1)],
    });
    expect(table.told('militia-changed').map(({ armies }) => armies)).toEqual([-3, -2]);
  });

  test('2.02.412, internal-disorder: armies do not help to keep order, and then fight for the revolt', () => {
    const table = revenue({ provinces: gaul({ militia: militia(5) }), events: { 'internal-disorder': 1 }, dice: [4] });
    expect(landStrengths(table)).toEqual({ 'gallia-cisalpina': 6 });
  });

  const pretender = (dice) =>
    draw('syrian', {
      options: PROVINCIAL_WARS,
      provinces: gaul({ militia: militia(5), garrison: { legions: 4 } }),
      events: { 'pretender-emerges': 1 },
      dice,
    });

  test('2.02, pretender-emerges: the armies are on his side, and Rome’s again if he is beaten', () => {
    const table = pretender(natural(16));
    expect(totals(table)).toEqual([16 + 4 + 4 - 1 - 5]);
    expect(provinceOf(table)).toMatchObject({ governor: 'fabius', militia: militia(5) });
  });

  test('2.02.412, pretender-emerges: if he is not, they stay with the revolt', () => {
    expect(landStrengths(pretender(natural(10)))).toMatchObject({ 'gallia-cisalpina': 6 });
  });
});

import { describe, expect, test } from 'vitest';
import { battle, force } from '../../phases/combat/field.ts';
import { draw, rollEvent } from '../../phases/forum/support.ts';
import { paidFor, rollsMade } from '../../phases/revenue/support.ts';
import { offered, otherBusiness } from '../../phases/senate/sitting.ts';
import { militia, provinceOf } from '../frontier.ts';
import { collecting, LANDED, REBEL_GOVERNORS, rebellion, sicilia, syria } from '../rebellion.ts';

/** With these dice Syria yields 21 talents. Its base strength costs 18. */
const LEAN = [1, 1];
const rich = (talents) => ({ senators: { julius: { talents } } });
const due = (table) => table.decision(1, 'pay-upkeep').fields[0].min;

describe('a rebel’s province', () => {
  test('2.03.4: no event touches it, it does not develop, and its term stops', () => {
    const table = rebellion({
      phase: 'revenue',
      province: { id: 'gallia-cisalpina', term: 1 },
      events: { 'barbarian-raids': 2, 'internal-disorder': 2, 'trial-of-verres': 2 },
      dice: [6, 6],
    }).skipTo();
    expect([rollsMade(table), paidFor(table, 'gallia-cisalpina')]).toEqual([['spoils', 'state-income'], 5 + 5 + 15]);
    expect(provinceOf(table)).toMatchObject({ governor: 'julius', term: 1, developed: false });
  });

  test('2.03.4: no Pretender rises there, and no storm sinks a rebel’s fleets', () => {
    const given = { options: REBEL_GOVERNORS, provinces: [sicilia({ governor: 'claudius' })] };
    const revolt = { primary: 'julius', secondaries: ['claudius'], legions: 1, fleets: 3 };
    expect(draw('syrian', { ...given, revolt, events: { 'pretender-emerges': 2 } }).told('died')).toEqual([]);
    expect(rollEvent('storm-at-sea', { ...given, revolt, dice: [6, 6] }).board.revolt.army.fleets).toBe(3);
  });

  test('2.03.4: no war attacks it', () => {
    expect(rebellion({ phase: 'combat', province: syria(), wars: ['parthian'] }).told('battle')).toEqual([]);
    const table = collecting({ wars: ['parthian'], dice: LEAN });
    expect(table.senator('julius').talents).toBe(21);
  });

  test('2.03.4, mithridatic-3: a victory does not develop it', () => {
    const table = battle({
      war: 'mithridatic-3',
      legions: 14,
      fleets: 6,
      roll: 10,
      options: REBEL_GOVERNORS,
      provinces: [{ id: 'bithynia', governor: 'julius' }],
      revolt: { primary: 'julius' },
    });
    expect([table.board.discards, provinceOf(table, 'bithynia').developed]).toEqual([['mithridatic-3'], false]);
  });

  test('2.03.4: the Senate can neither recall him nor touch his garrison', () => {
    const table = otherBusiness({
      options: REBEL_GOVERNORS,
      provinces: [sicilia({ governor: 'claudius' })],
      wars: [{ id: 'sicilia', status: 'rebel-held' }],
      revolt: { primary: 'claudius' },
      reserve: { legions: 2 },
    });
    expect(offered(table)).not.toContain('governors');
    expect(offered(table, 'move', { business: 'troops' })).toEqual(['dispatch']);
  });

  test('2.03.5, 2.03.7: he has all its income and no other, and the State pays for one war and none of his units', () => {
    const others = [sicilia({ governor: 'claudius' })];
    const table = rebellion({ phase: 'revenue', province: syria(), others, dice: [2, 3, 4, 6, 3] }).skipTo(
      'pay-upkeep',
    );
    expect([table.senator('julius').talents, table.senator('claudius').talents]).toEqual([5 + 3 + 20, 2 + 5 + 30]);
    expect(table.skipTo().board.treasury).toBe(100 + 100 - 20);
  });

  test('2.03.5: the income goes on after he marches, and so does the cost of the base strength', () => {
    const table = collecting({ province: syria(LANDED), marching: { legions: 1 }, dice: LEAN });
    expect([table.senator('julius').talents, due(table)]).toEqual([21, 20]);
  });

  test('2.03.5 ruling: the three are added with a floor of 0, and the State covers no loss', () => {
    const sardinia = (dice) => collecting({ province: { id: 'sardinia-et-corsica' }, dice, ...rich(3) });
    expect([sardinia([1, 6]).senator('julius').talents, sardinia([1, 6]).board.arrears]).toEqual([3, 0]);
    expect(sardinia([4, 1]).senator('julius').talents).toBe(3 - 1 - 2 + 5);
  });

  test('2.03.5, evil-omens: both rolls are lowered', () => {
    expect(collecting({ dice: [6, 6], events: { 'evil-omens': 1 } }).senator('julius').talents).toBe(4 + 5 + 20);
  });

  test('2.03.5 ruling: after upkeep he may build from his own purse, and need not', () => {
    const table = collecting({ dice: LEAN, treasuries: { 1: 90 }, ...rich(20) });
    table.answer('pay-upkeep', { talents: { julius: 18 } });
    expect(table.decision(1, 'build-militia').fields[0]).toMatchObject({ min: 0, max: 2 });
    table.answer('build-militia', { units: { armies: 1, fleets: 1 } });
    expect([provinceOf(table, 'syria').militia, table.senator('julius').talents]).toEqual([militia(1, 1), 3]);
  });

  test.each(['landed', 'at-sea'])('2.03.5 ruling: he cannot build once he has left (%s)', (expedition) => {
    const table = collecting({ province: syria({ expedition }), dice: LEAN, ...rich(50) });
    expect(table.skipTo('build-militia').halted).toBe(true);
  });
});

describe('upkeep', () => {
  const seven = (talents) => ({
    province: syria({ militia: militia(3, 1), garrison: { legions: 2, veterans: [1] } }),
    allegiances: { 1: 'julius' },
    dice: LEAN,
    ...rich(talents - 21),
  });

  test('2.03.6, case 7: base 4 and 5, four provincial units and two legions cost 30, and his veteran nothing', () => {
    expect(due(collecting(seven(30)))).toBe(30);
  });

  test('2.03.6, case 7: with 25 he releases both legions, disbands one unit, and has 1 left', () => {
    const table = collecting(seven(25));
    expect(table.board.revolt.released).toEqual(force(2));
    expect(() => table.answer('give-up-units', { units: { 'syria/armies': 2 } })).toThrow();
    table.answer('give-up-units', { units: { 'syria/armies': 1 } }).answer('pay-upkeep', { talents: { julius: 24 } });
    expect(provinceOf(table, 'syria')).toMatchObject({ militia: militia(2, 1), garrison: force(0, 0, [1]) });
    expect([table.senator('julius').talents, table.halted]).toEqual([1, true]);
  });

  test('2.03.6: he draws on his faction and the other rebels, and not on its loyal senators', () => {
    const table = collecting({
      ...seven(21),
      marching: { secondaries: ['claudius'] },
      senators: { claudius: { talents: 5 }, manlius: { talents: 50 } },
      treasuries: { 1: 4 },
    });
    expect(table.decision(1, 'pay-upkeep').fallback.talents).toEqual({ julius: 21, claudius: 5, faction: 4 });
  });

  test('2.03.6: if he is still short he pays all he has, and keeps his base strength', () => {
    const table = collecting({ province: { id: 'cilicia-et-cyprus', militia: militia(0, 2) }, dice: [4, 1] }).skipTo();
    expect([paidFor(table, 'rebel-upkeep'), table.board.provinces[0].militia]).toEqual([9, militia(0)]);
    expect(table.board.revolt.primary).toBe('julius');
  });

  test('2.03.6, 2.03.23: a commander pays for his fleets, and the HRAO may take on what he releases', () => {
    const table = rebellion({ phase: 'revenue', province: null, marching: { legions: 2, fleets: 3 }, ...rich(4) });
    table.skipTo('give-up-units').answer('give-up-units', { units: { 'julius/legions': 1, 'julius/fleets': 2 } });
    table.skipTo('keep-legions').answer('keep-legions', { legions: 0, veterans: [], fleets: 1 });
    expect(table.board).toMatchObject({ reserve: force(0, 1), pool: { legions: 24, fleets: 23 }, treasury: 178 });
    expect(table.board.revolt.army).toEqual(force(1, 1));
  });

  test('2.03.6: the provincial forces that march with him are paid for too', () => {
    const table = collecting({ province: syria(LANDED), marching: { militia: militia(3, 2) }, dice: LEAN, ...rich(9) });
    expect(due(table)).toBe(18 + 10);
  });
});

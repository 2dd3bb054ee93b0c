import { describe, expect, test } from 'vitest';
import { getWar } from '../../../../src/games/republic/common/wars/series.ts';
import { fleetSupport, strengthOf } from '../../../../src/games/republic/common/wars/strength.ts';
import { WARS } from '../../../../src/games/republic/data/cards/wars.ts';
import { times } from '../../../../src/kernel/lists.ts';
import { battle, chitsDrawn, force, natural, results, warOf } from '../../phases/combat/field.ts';
import { closeSenate, draw } from '../../phases/forum/support.ts';
import { CAPTIVE } from '../../phases/revenue/support.ts';
import { governorships, offered, otherBusiness } from '../../phases/senate/sitting.ts';
import { misses, position } from '../../position.ts';
import { defence, evenly, militia, PROVINCIAL_WARS, pirates, provinceOf, strongly } from '../frontier.ts';

const strength = ({ board }, id, kind = 'land') => strengthOf(board, getWar(board, id), kind);
const support = ({ board }, id) => fleetSupport(board, getWar(board, id));

/** These provinces have fallen to the war, in this order. */
const allied = (war, ...provinces) => ({
  options: PROVINCIAL_WARS,
  provinces,
  board: { allies: provinces.map(({ id }) => ({ province: id, war })) },
});
const gaul = (armies = 4) => ({ id: 'gallia-cisalpina', developed: true, militia: militia(armies) });
const RESET = { governor: null, developed: false, militia: militia(0) };

describe('a defeat', () => {
  test('2.02.412, case 5: Gallia Cisalpina loses 4 armies and its governor, and the war grows to 12', () => {
    const table = defence({ province: { militia: militia(5) }, dice: natural(9) });
    expect(table.told('battle')).toMatchObject([{ total: 6, result: 'defeat' }]);
    expect(provinceOf(table)).toMatchObject({ governor: null, militia: militia(1) });
    expect([table.senator('manlius'), chitsDrawn(table)]).toEqual([undefined, 0]);
    expect([strength(table, 'gallic-1'), table.board.unrest]).toEqual([12, 3]);
  });

  test('2.02.412: surviving legions go to the reserve', () => {
    const table = defence({ province: evenly(), roll: 4 });
    expect([table.board.reserve, provinceOf(table).garrison]).toEqual([force(3), force(0)]);
  });

  test('2.02.412: base strength is never lost, though every unit is', () => {
    const table = defence({ province: { militia: militia(5) }, roll: 3 });
    expect([provinceOf(table).militia, strength(table, 'gallic-1')]).toEqual([militia(0), 11]);
  });

  test.each([
    ['a legate’s master', { province: { byLegate: true } }],
    ['a captive', { governor: { ...CAPTIVE, captor: 'barbarian-raids' } }],
  ])('2.02.412: %s loses the province and lives', (_, given) => {
    const table = defence({ roll: 3, ...given });
    expect([provinceOf(table).governor, table.told('died')]).toEqual([null, []]);
  });

  test('2.02.412: an ally’s strength is added after the multiplier, and only to its own war', () => {
    const table = otherBusiness({ wars: ['gallic-1', 'gallic-2'], ...allied('gallic-1', gaul()) });
    expect([strength(table, 'gallic-1'), strength(table, 'gallic-2')]).toEqual([20 + 2 + 4, 24]);
  });

  test('2.02.412 ruling: its ships add to Fleet Support, and to a fleet that is still unbeaten', () => {
    const id = 'cilician-pirates-1';
    const table = defence({ ...pirates({ militia: militia(0, 1) }), roll: 6 });
    expect([results(table), strength(table, id, 'sea'), support(table, id)]).toEqual([['defeat'], 8 + 5, 2 + 5]);
    const beaten = otherBusiness({
      wars: [{ id, navalVictory: true }],
      ...allied(id, { id: 'bithynia', militia: militia(0, 3) }),
    });
    expect([strength(beaten, id, 'sea'), support(beaten, id)]).toEqual([0, 2 + 5 + 3]);
  });

  test('2.02.412 ruling: Fleet Support never passes 25', () => {
    const navies = ['asia', 'macedonia'].map((id) => ({ id, militia: militia(0, 10) }));
    expect(support(otherBusiness({ wars: ['syrian'], ...allied('syrian', ...navies) }), 'syrian')).toBe(25);
  });

  test('2.02.412: an ally is given no governor or garrison', () => {
    const given = { wars: ['gallic-1'], reserve: { legions: 4 }, ...allied('gallic-1', gaul()) };
    expect(offered(governorships(given))).not.toContain('governors');
    expect(offered(otherBusiness(given), 'move', { business: 'troops' })).toEqual(['dispatch']);
  });
});

describe('an ally in later battles', () => {
  /** The war is at 16, and Cornelius with 12 legions adds nothing to his roll. */
  const against = (roll) => battle({ legions: 12, roll, ...allied('gallic-1', gaul()) });

  test.each([
    ['stalemate', 11, 2],
    ['standoff', 15, 1],
    ['defeat', 6, 4],
    ['disaster', 13, 4],
  ])('2.02.412: after the Senate’s %s on %i it has %i of 4 armies', (result, roll, armies) => {
    const table = against(roll);
    expect([results(table), provinceOf(table).militia]).toEqual([[result], militia(armies)]);
  });

  test('2.02.412: in a naval victory it loses army for legion and fleet for fleet', () => {
    const war = 'cilician-pirates-1';
    const ally = { id: 'bithynia', developed: true, militia: militia(3, 3) };
    const table = battle({ war, legions: 1, fleets: 16, roll: 12, ...allied(war, ally) });
    expect([results(table), provinceOf(table, 'bithynia').militia]).toEqual([['victory'], militia(2, 1)]);
  });

  test('2.02.412 ruling: the earliest conquered loses first', () => {
    const first = { id: 'gallia-narbonensis', militia: militia(1) };
    const table = battle({ legions: 14, roll: 10, ...allied('gallic-1', first, gaul()) });
    expect([provinceOf(table, first.id).militia, provinceOf(table).militia]).toEqual([militia(0), militia(2)]);
  });

  test('2.02.412: it bleeds against another province too', () => {
    const { board } = allied('gallic-1', gaul());
    const province = { ...strongly(), id: 'gallia-narbonensis' };
    expect(provinceOf(defence({ province, provinces: [gaul()], board, roll: 7 })).militia).toEqual(militia(1));
  });

  test('2.02.412: when the Senate wins the war it is reset, and the reward is the printed one', () => {
    const table = against(18);
    expect([table.board.allies, table.senator('cornelius').influence]).toEqual([[], 10]);
    expect(provinceOf(table)).toMatchObject(RESET);
  });

  test('2.02.412 ruling: it is reset when an event removes the war', () => {
    const table = closeSenate({ wars: ['gallic-1'], events: { 'new-alliance': 1 }, ...allied('gallic-1', gaul()) });
    expect([table.board.allies, table.board.wars]).toEqual([[], []]);
    expect(provinceOf(table)).toMatchObject(RESET);
  });

  test('2.02.412: a province in revolt bleeds like an ally, and comes back without forces', () => {
    const asia = () => [{ id: 'asia', developed: true, militia: militia(4, 2) }];
    const attack = (roll) =>
      battle({ war: 'asia', options: PROVINCIAL_WARS, provinces: asia(), legions: 6, fleets: 7, roll });
    const stalled = attack(12);
    expect([provinceOf(stalled, 'asia').militia, support(stalled, 'asia')]).toEqual([militia(3, 1), 6]);
    expect(provinceOf(attack(18), 'asia')).toMatchObject(RESET);
  });

  test('2.02.412, mithridatic-3: another war’s ally is not developed by the victory', () => {
    const given = allied('parthian', { id: 'bithynia' });
    const table = battle({ war: 'mithridatic-3', legions: 14, fleets: 6, roll: 10, ...given });
    expect([results(table), provinceOf(table, 'bithynia').developed]).toEqual([['victory'], false]);
  });
});

describe('a land victory', () => {
  test('2.02.414: the governor has his reward and a veteran, and the war turns inactive', () => {
    const table = defence({ province: strongly(), roll: 9 });
    expect(table.senator('manlius')).toMatchObject({ influence: 9, popularity: 5, office: null, place: 'province' });
    expect(table.board).toMatchObject({ unrest: 3, treasury: 0, commands: [], allegiances: [{ senator: 'manlius' }] });
    expect(provinceOf(table).garrison).toEqual(force(3, 0, [1]));
    expect(warOf(table, 'gallic-1')).toMatchObject({ status: 'inactive', unprosecuted: false });
  });

  test('2.02.414: it creates no province, and armies never become veterans', () => {
    const province = { id: 'gallia-narbonensis', developed: true, militia: militia(10) };
    const table = defence({ province, roll: 18 });
    expect([results(table), table.board.provinces.length, table.told('veteran-made')]).toEqual([['victory'], 1, []]);
  });

  test('2.02.414: his chit kills and never captures, and the victory stands', () => {
    const table = defence({ province: strongly(), dice: [...natural(7), 34, 6] });
    expect([table.senator('manlius'), warOf(table, 'gallic-1').status]).toEqual([undefined, 'inactive']);
    expect(table.told('veteran-made')).toMatchObject([{ allegiance: null }]);
  });

  test('2.02.414, vatinian-law: a legate’s victory rewards nobody', () => {
    const table = defence({ province: { ...strongly(), byLegate: true }, roll: 12 });
    expect(table.senator('manlius')).toMatchObject({ influence: 4, popularity: 0 });
    expect(table.told('veteran-made')).toMatchObject([{ allegiance: null }]);
  });

  test('2.02.414: the Senate’s forces at the war go home', () => {
    const commands = [{ commander: 'cornelius', target: 'gallic-1', legions: 6 }];
    const table = defence({ province: strongly(), commands, dice: [...natural(13), ...misses(3), ...natural(9)] });
    expect(table.senator('cornelius')).toMatchObject({ place: 'rome', office: null });
    expect(table.board.reserve).toEqual(force(3));
  });

  test('2.02.414: a war that turns inactive does not count among the four', () => {
    const table = defence({ province: strongly(), wars: ['syrian', 'parthian', 'social'], roll: 9 });
    expect([table.outcome, table.halted]).toEqual([null, true]);
  });

  test('2.02.414: the governor is no victorious commander in the Revolution Phase', () => {
    const table = defence({ province: strongly(), dice: [...natural(9), 34], goOn: true });
    expect(table.skipTo('victor-returns', 'redistribute', 'take-income').board.turn).toBe(2);
  });

  test('2.02.414: no war has a fleet and no army, so a naval victory never drives one off', () => {
    expect(Object.values(WARS).filter(({ landStrength }) => landStrength === 0)).toEqual([]);
  });
});

describe('a war that is driven from the Forum', () => {
  const SPARE = ['junius', 'papirius', 'acilius', 'flaminius', 'aelius', 'sulpicius', 'calpurnius', 'plautius'];
  const pile = (count, section = null) => SPARE.slice(0, count).map((card) => ({ card, section }));
  const depth = (table) => table.state.drawPile.findIndex(({ card }) => card === 'syrian');

  /** Asia beats the Syrian War, which has Antiochus with it and Bithynia as its ally. */
  const repel = (drawPile, { board, ...given } = {}) =>
    defence({
      war: 'syrian',
      leaders: ['antiochus-iii'],
      province: { id: 'asia', militia: militia(10, 5), garrison: { legions: 4 } },
      provinces: [{ id: 'bithynia', militia: militia(1) }],
      board: { allies: [{ province: 'bithynia', war: 'syrian' }], ...board },
      dice: [...natural(9), ...times(6, () => 1)],
      edit: (state) => Object.assign(state, { drawPile }),
      ...given,
    });

  test('2.02.414: with a leader it is shuffled into the top six, and keeps its allies', () => {
    const table = repel(pile(7));
    expect([table.board.wars, table.board.discards, table.board.allies.length]).toEqual([[], [], 1]);
    expect(depth(table)).toBeGreaterThanOrEqual(0);
    expect(table.state.drawPile.map(({ card }) => card).slice(7)).toEqual([SPARE[6]]);
    expect(table.board.leaders).toMatchObject([{ place: 'curia' }]);
  });

  test('2.02.414: so is one with another active war of its series', () => {
    const province = { ...strongly(), garrison: { legions: 14 } };
    const dice = [6, 6, 1, 1, ...natural(9), ...times(6, () => 1), ...natural(9)];
    const table = defence({ province, wars: ['gallic-2'], drawPile: SPARE, dice });
    expect(table.state.drawPile.map(({ card }) => card)).toContain('gallic-1');
    expect(table.board.wars).toMatchObject([{ id: 'gallic-2', status: 'inactive' }]);
  });

  test('2.02.414: with six cards left it goes into the next deck, where drawing it begins no era', () => {
    const table = repel([...pile(6), ...pile(8, 'middle')]);
    expect(depth(table)).toBeGreaterThanOrEqual(6);
    expect(depth(table)).toBeLessThanOrEqual(12);
    expect(table.state.drawPile[depth(table)].section).toBeNull();
  });

  test('2.02.414 ruling: with no deck to come it is discarded undefeated, and its allies are freed', () => {
    const table = repel(pile(6));
    expect([depth(table), table.board.allies, table.board.discards]).toEqual([-1, [], []]);
    expect(provinceOf(table, 'bithynia')).toMatchObject(RESET);
  });

  test('2.02.414 ruling: its allies come back with it', () => {
    expect(strength(draw('gallic-1', allied('gallic-1', gaul())), 'gallic-1')).toBe(16);
  });

  test('2.02.414, 1.10.71: its captives can be ransomed first, and otherwise die', () => {
    const senators = { fabius: { ...CAPTIVE, captor: 'syrian' } };
    const table = repel(pile(7), { senators });
    expect([table.asked, results(table)]).toEqual([[{ seat: 0, type: 'ransom' }], []]);
    expect(table.skipTo().senator('fabius')).toBeUndefined();
  });

  test('2.02.414, rhodian-alliance: it is not defeated, so the Rhodians stay', () => {
    const table = repel(pile(7), {
      wars: ['illyrian-2'],
      events: { 'rhodian-alliance': 1 },
      reserve: { fleets: 8 },
      board: { rhodes: { fleets: 8, turn: 1, against: [] } },
    });
    expect([warOf(table, 'syrian'), table.board.reserve.fleets]).toEqual([undefined, 8]);
  });
});

test('2.02.4, 1.12.3: when play goes on after a rebel’s End Game, no province fights', () => {
  const table = position({
    phase: 'combat',
    options: PROVINCIAL_WARS,
    wars: ['gallic-1', 'social', 'syrian', 'parthian'],
    provinces: ['asia'],
    revolt: { primary: 'julius', legions: 14 },
    commands: [{ commander: 'cornelius', target: 'civil-war', legions: 1 }],
    dice: [...natural(3), 34],
  });
  table.roll(natural(8), 14, 4).answer('pick-war', { war: 'gallic-1' });
  expect([results(table), table.halted, table.board.revolt]).toEqual([['defeat', 'victory'], true, null]);
});

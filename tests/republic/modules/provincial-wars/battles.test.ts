import { describe, expect, test } from 'vitest';
import { chitsDrawn, force, NO_HITS, natural, results, totals, warOf } from '../../phases/combat/field.ts';
import { CAPTIVE } from '../../phases/revenue/support.ts';
import { misses, position } from '../../position.ts';
import { defence, evenly, fights, militia, PROVINCIAL_WARS, pirates, provinceOf, strongly } from '../frontier.ts';

const added = (given) => totals(defence({ roll: 12, ...given }))[0] - 12;
const JUNIUS = { forum: ['junius'] };

describe('strength', () => {
  test.each([
    ['armies alone count half, rounded up', { militia: militia(5) }, 1 + 3 + 3],
    ['one legion makes them count in full', { militia: militia(5), garrison: { legions: 1 } }, 1 + 5 + 1 + 3],
    ['a veteran counts 2', { garrison: { veterans: [1, 2] } }, 1 + 4 + 3],
    ['ruling: Military is capped by the rest', {}, 1 + 1],
    ['ruling: a vacant province fights with no Military', { governor: null, militia: militia(4) }, 1 + 2],
    ['ruling: so does a legate', { byLegate: true, militia: militia(4) }, 1 + 2],
  ])('2.02.32, 2.02.41: %s', (_, province, strength) => {
    expect(added({ province, dice: [...natural(12), ...(province.garrison?.veterans ? [1] : []), ...NO_HITS] })).toBe(
      strength - 10,
    );
  });

  test('2.02.41: a captive adds no Military, and an unaligned governor adds his', () => {
    expect(added({ province: strongly(), governor: { ...CAPTIVE, captor: 'barbarian-raids' } })).toBe(6);
    expect(added({ province: { ...strongly(), governor: 'junius' }, ...JUNIUS })).toBe(7);
  });

  test('2.02.41: at sea it has its base naval strength, its fleets and the governor’s Military', () => {
    expect(added(pirates())).toBe(5 + 5 + 3 - 8);
  });

  test('2.02.41: the war has its leader, and the events count', () => {
    expect(added({ province: strongly(), war: 'punic-2', leaders: ['hannibal'] })).toBe(19 - 15 - 7);
    expect(added({ province: strongly(), events: { 'evil-omens': 1, 'ally-deserts': 1 } })).toBe(9 - 1 - 6);
  });
});

describe('who fights', () => {
  /** Cornelius with 6 legions adds nothing to his roll. */
  const afterSenate = (roll, chits) =>
    defence({
      province: strongly(),
      commands: [{ commander: 'cornelius', target: 'gallic-1', legions: 6 }],
      dice: [...natural(roll), ...misses(chits), ...natural(4)],
    });

  test.each([
    ['stalemate', 12, 1, []],
    ['standoff', 15, 2, []],
    ['defeat', 7, 0, ['stalemate']],
    ['disaster', 13, 3, ['stalemate']],
  ])('2.02.4: after the Senate’s %s', (result, roll, chits, provincial) => {
    expect(results(afterSenate(roll, chits))).toEqual([result, ...provincial]);
  });

  test('2.02.4: the Senate’s victory at sea protects the province too', () => {
    const commands = [{ commander: 'cornelius', target: 'cilician-pirates-1', fleets: 12 }];
    expect(fights(defence({ ...pirates(), commands, roll: 10 }))).toEqual([[undefined, 'cilician-pirates-1']]);
  });

  test('2.02.4: only the first loyal province on the list fights', () => {
    const provinces = ['gallia-narbonensis', 'gallia-transalpina'];
    const against = (given) => fights(defence({ province: { governor: null }, provinces, roll: 3, ...given }));
    expect(against({})).toEqual([['gallia-cisalpina', 'gallic-1']]);
    expect(against({ wars: ['gallia-cisalpina'] })).toEqual([['gallia-narbonensis', 'gallic-1']]);
    expect(against({ board: { allies: [{ province: 'gallia-cisalpina', war: 'punic-2' }] } })).toEqual([
      ['gallia-narbonensis', 'gallic-1'],
    ]);
  });

  test('2.02.4: a war that is not active, or has no province on its list, is skipped', () => {
    expect(fights(defence({ war: { id: 'gallic-1', status: 'imminent' }, wars: ['syrian'] }))).toEqual([]);
  });

  test('2.02.4 ruling: a province created in this Combat Phase is passed over', () => {
    const table = position({
      phase: 'combat',
      options: PROVINCIAL_WARS,
      wars: ['gallic-1', 'punic-2'],
      commands: [{ commander: 'cornelius', target: 'gallic-1', legions: 15 }],
      dice: natural(9),
    });
    expect([results(table), provinceOf(table).id, table.board.allies]).toEqual([['victory'], 'gallia-cisalpina', []]);
  });

  test('2.02.41: wars come in random order, and one province may fight several', () => {
    const dice = [1, 1, 6, 6, ...natural(9), ...natural(4)];
    const table = defence({ province: strongly(), wars: ['germanic-migrations'], dice });
    expect(fights(table).map(([, war]) => war)).toEqual(['germanic-migrations', 'gallic-1']);
  });

  test('2.02.41 rulings: a series keeps its order, and each card is a battle at the multiplied strength', () => {
    const dice = [1, 1, 6, 6, ...natural(14), ...natural(18)];
    const table = defence({ province: strongly(), wars: ['gallic-2'], dice });
    expect(fights(table).map(([, war]) => war)).toEqual(['gallic-1', 'gallic-2']);
    expect(totals(table)).toEqual([14 + 19 - 20, 18 + 19 - 24]);
  });

  test('2.02.41, 1.10.21: a number that has struck the Senate’s army is spent', () => {
    const commands = [{ commander: 'cornelius', target: 'gallic-1', legions: 6 }];
    const dice = [...natural(13), ...misses(3), ...natural(13)];
    expect(results(defence({ province: strongly(), commands, dice }))).toEqual(['disaster', 'victory']);
  });
});

describe('at sea', () => {
  test('2.02.41 ruling: with no ship it is defeated with no roll and no losses', () => {
    const province = { id: 'sardinia-et-corsica', developed: true, militia: militia(1), garrison: { legions: 2 } };
    const table = defence({ war: 'cilician-pirates-1', province });
    expect([results(table), table.senator('manlius'), table.board.reserve]).toEqual([[], undefined, force(2)]);
    expect(table.board).toMatchObject({ allies: [{ province: province.id }], provinces: [{ militia: militia(1) }] });
  });

  test('2.02.414: a naval victory places the marker, prosecutes the war and rewards the governor', () => {
    const table = defence({ ...pirates(), roll: 13 }).answer('pursue', { attack: false });
    expect(warOf(table, 'cilician-pirates-1')).toMatchObject({ navalVictory: true, unprosecuted: false });
    expect(table.senator('manlius')).toMatchObject({ influence: 8, popularity: 4 });
    expect([table.board.unrest, table.told('veteran-made')]).toEqual([3, []]);
  });

  test('2.02.41: he may go on to the land battle', () => {
    const table = defence({ ...pirates(), dice: [...natural(13), ...natural(10)] }).answer('pursue', { attack: true });
    expect(table.told('battle')).toMatchObject([{ kind: 'sea' }, { kind: 'land', total: 18, result: 'victory' }]);
    expect(table.senator('manlius').influence).toBe(4 + 4 + 2);
  });

  test('2.02.41 ruling: a vacant province or an unaligned governor stops', () => {
    for (const governor of [null, 'junius']) {
      const table = defence({ ...pirates({ governor }), ...JUNIUS, roll: 16 });
      expect([results(table), table.halted]).toEqual([['victory'], true]);
    }
  });

  test('2.02.41: a governor who dies in winning at sea goes no further, and gains nothing', () => {
    const table = defence({ ...pirates(), dice: [...natural(12), 6, 34] });
    expect([table.halted, table.senator('manlius'), table.told('influence-changed')]).toEqual([true, undefined, []]);
    expect(warOf(table, 'cilician-pirates-1').navalVictory).toBe(true);
  });

  test('2.02.41: with the marker there already, it fights on land, and its fleets can be lost', () => {
    const table = defence({ ...pirates(), war: { id: 'cilician-pirates-1', navalVictory: true }, roll: 3 });
    expect(table.told('battle')).toMatchObject([{ kind: 'land', total: 11 }]);
    expect(provinceOf(table, 'bithynia').militia).toEqual(militia(0, 3));
  });

  test('2.02.41: short of Fleet Support, a Victory is a Stalemate with the Victory’s losses', () => {
    const table = defence({ war: 'punic-2', province: strongly(), roll: 12 });
    expect([totals(table), results(table)]).toEqual([[16], ['stalemate']]);
    expect(provinceOf(table)).toMatchObject({ militia: militia(8), garrison: force(4) });
    expect(warOf(table, 'punic-2')).toMatchObject({ status: 'active', unprosecuted: true });
  });

  test('2.02.41 ruling: base naval strength counts toward Fleet Support', () => {
    expect(results(defence({ war: 'syrian', province: { id: 'asia' }, roll: 14 }))).toEqual(['victory']);
  });
});

describe('losses', () => {
  test('2.02.411, case 6: five losses go army, army, legion, army, legion', () => {
    const table = defence({ province: evenly(), roll: 7 });
    expect(provinceOf(table)).toMatchObject({ militia: militia(0), garrison: force(2) });
    expect([chitsDrawn(table), table.senator('manlius').popularity]).toEqual([5, -1]);
  });

  test.each([
    [11, 2, 4],
    [10, 1, 4],
    [9, 1, 3],
    [8, 0, 3],
  ])('2.02.411: a roll of %i leaves %i of 3 armies and %i of 4 legions', (roll, armies, legions) => {
    const table = defence({ province: evenly(), roll });
    expect(provinceOf(table)).toMatchObject({ militia: militia(armies), garrison: force(legions) });
  });

  test('2.02.411: when the legions run out the armies take the rest', () => {
    const province = { developed: true, militia: militia(10), garrison: { legions: 1 } };
    expect(provinceOf(defence({ province, roll: 13 }))).toMatchObject({ militia: militia(5), garrison: force(0) });
  });

  test('2.02.411: with no garrison two armies go for each loss, with a chit for each and no Popularity', () => {
    const table = defence({ province: { militia: militia(5) }, roll: 14 });
    expect([provinceOf(table).militia, chitsDrawn(table), table.senator('manlius').popularity]).toEqual([
      militia(1),
      4,
      0,
    ]);
  });

  test.each([
    ['Disaster', 16, militia(2, 1), 5],
    ['Standoff', 15, militia(3, 2), 3],
  ])('2.02.411 ruling: a %s takes its share without doubling, and of fleets apart', (_, roll, left, chits) => {
    const table = defence({ war: 'syrian', province: { id: 'asia', militia: militia(5, 3) }, roll });
    expect([provinceOf(table, 'asia').militia, chitsDrawn(table)]).toEqual([left, chits]);
  });

  test('2.02.411 ruling: a Disaster takes half of the armies and legions together', () => {
    expect(provinceOf(defence({ province: evenly(), roll: 13 }))).toMatchObject({
      militia: militia(0),
      garrison: force(3),
    });
  });

  test('2.02.411: his chit kills him, and the province stays Rome’s', () => {
    const table = defence({ province: evenly(), dice: [...natural(10), 6, 34] });
    expect([table.senator('manlius'), table.board.allies]).toEqual([undefined, []]);
    expect(provinceOf(table)).toMatchObject({ governor: null, garrison: force(4) });
  });

  test('2.02.411 ruling: the last of several chits makes him that war’s captive', () => {
    const table = defence({ province: evenly(), dice: [...natural(10), 34, 6] });
    expect(table.senator('manlius')).toMatchObject(CAPTIVE);
    expect(provinceOf(table).governor).toBe('manlius');
  });

  test('2.02.411, 1.09.51: if his term runs out while he is held, once ransomed he counts as just back', () => {
    const table = position({
      phase: 'revenue',
      stage: 'terms',
      goOn: true,
      options: PROVINCIAL_WARS,
      provinces: [{ id: 'gallia-cisalpina', governor: 'manlius', term: 1 }],
      senators: { manlius: { ...CAPTIVE, talents: 10 }, cornelius: { talents: 5 } },
      dice: [1, 1],
    }).act(1, 'ransom', { captive: 'manlius', own: 10 });
    expect(table.senator('manlius').place).toBe('rome');
    expect(table.board.exGovernors).toMatchObject([{ senator: 'manlius', cameHome: true }]);
  });

  test('2.02.411, vatinian-law: no chit is drawn against a governor who is elsewhere, and he loses no Popularity', () => {
    const table = defence({ province: { ...evenly(), byLegate: true }, dice: natural(10) });
    expect([provinceOf(table).garrison, table.senator('manlius').popularity]).toEqual([force(2), 0]);
  });

  test.each([
    ['stalemate', 12],
    ['standoff', 15],
    ['disaster', 13],
  ])('2.02.413: a %s brings no veteran, Unrest or Proconsul, and leaves the war unprosecuted', (result, roll) => {
    const table = defence({ province: evenly(), roll });
    expect([results(table), table.told('veteran-made'), table.board.unrest]).toEqual([[result], [], 3]);
    expect([table.senator('manlius').office, warOf(table, 'gallic-1').unprosecuted]).toEqual([null, true]);
  });
});

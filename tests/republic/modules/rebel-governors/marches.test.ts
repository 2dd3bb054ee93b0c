import { describe, expect, test } from 'vitest';
import { chitsDrawn, force, natural, results, totals, warOf } from '../../phases/combat/field.ts';
import { offered } from '../../phases/revolution/rising.ts';
import { militia, provinceOf } from '../frontier.ts';
import { courses, LANDED, march, rebellion, sicilia, syria } from '../rebellion.ts';

const COUP = { ending: 'coup', winners: [1] };

describe('in Italy', () => {
  test.each([
    ['with a legion', { legions: 1, militia: militia(5) }, 1 + 5 + 4],
    ['with none, armies count half', { militia: militia(5) }, 3 + 3],
    ['a veteran counts 2, and fleets nothing', { veterans: [1], militia: militia(3, 5) }, 2 + 3 + 4],
  ])('2.03.3, 2.03.7: he has no base strength (%s)', (_, marching, strength) => {
    expect(totals(march({ marching, roll: 18 }))).toEqual([18 + 10 - strength]);
  });

  test('2.03.7 ruling: his losses go army, army, legion, and his fleets are safe', () => {
    const table = march({ marching: { legions: 3, militia: militia(3, 2) }, roll: 10 });
    expect(table.board.revolt).toMatchObject({ army: force(1, 0, [2]), militia: militia(1, 2) });
  });

  test('2.03.7: a Stalemate ends the revolt only if it leaves him neither legion nor army', () => {
    const stalemate = (roll) => march({ army: { legions: 3 }, marching: { militia: militia(5) }, roll });
    expect(stalemate(11).board.revolt.militia).toEqual(militia(1));
    expect(stalemate(10).board.revolt).toBeNull();
  });

  test('2.03.9: the Senate’s Defeat in Italy gives him Rome, and so does leaving him unopposed', () => {
    expect(march({ roll: 7 }).outcome).toEqual(COUP);
    expect(rebellion({ phase: 'combat', province: LANDED }).outcome).toEqual(COUP);
  });
});

describe('reinforcing', () => {
  const others = () => [
    syria({ governor: 'claudius', militia: militia(2, 3), garrison: { legions: 1 } }),
    { id: 'gallia-cisalpina', governor: 'manlius', militia: militia(4), garrison: { legions: 2 } },
  ];
  const stalled = (given) => march({ others: others(), dice: natural(13), goOn: true, ...given });

  test('2.03.71: after a Stalemate one Secondary Rebel may send his forces, before any trading', () => {
    const table = stalled();
    expect(offered(table.decision(1, 'reinforce-rebel').fields[0])).toEqual([null, 'gallia-cisalpina', 'syria']);
    table.roll(34, Array(7).fill(6)).answer('reinforce-rebel', { from: 'syria' });
    expect([courses(table), table.decision(1, 'reinforce-rebel')]).toEqual([['sails'], undefined]);
    expect(table.board.wars.filter(({ status }) => status === 'active')).toHaveLength(1);
  });

  test('2.03.71 ruling: with no base naval strength all of them join at once, and he stays behind', () => {
    const table = rebellion({
      phase: 'revolution',
      province: LANDED,
      others: others(),
      edit: ({ board }) => Object.assign(board.revolt, { stalled: true }),
    });
    table.answer('reinforce-rebel', { from: 'gallia-cisalpina' });
    expect(table.board.revolt).toMatchObject({ army: force(2), militia: militia(4), stalled: false });
    expect([table.senator('manlius').place, provinceOf(table).garrison]).toEqual(['province', force(0)]);
  });

  test('2.03.71: a Stalemate in a province brings no reinforcement', () => {
    const commands = [{ commander: 'cornelius', target: 'sicilia', legions: 8 }];
    const table = rebellion({ phase: 'combat', others: others(), commands, dice: natural(13), goOn: true });
    expect([results(table), table.skipTo('reinforce-rebel', 'march-on-rome').asked]).toEqual([
      ['stalemate'],
      [{ seat: 1, type: 'march-on-rome' }],
    ]);
  });
});

describe('interception', () => {
  /** He has base 5 and 3 fleets, against the reserve's 9. */
  const crossing = ({ fleets = 9, ...given }) => ({
    phase: 'combat',
    province: syria({ expedition: 'at-sea' }),
    marching: { legions: 3, militia: militia(3, 3) },
    reserve: { fleets },
    ...given,
  });

  test('2.03.72, case 8: a natural 10 gives 11, each side loses 2 fleets, and he lands', () => {
    const table = rebellion(crossing({ roll: 10 }));
    expect(table.told('battle')).toMatchObject([{ kind: 'sea', total: 11, result: 'stalemate' }]);
    expect(table.board).toMatchObject({ reserve: force(0, 7), revolt: { army: force(3), militia: militia(3, 1) } });
    expect([courses(table), chitsDrawn(table), table.board.unrest]).toEqual([['lands'], 0, 3]);
  });

  test('2.03.72 ruling: landing with no army sent against him, he wins after the other battles', () => {
    const commands = [{ commander: 'cornelius', target: 'social', legions: 15 }];
    const table = rebellion(crossing({ wars: ['social'], commands, dice: [...natural(10), ...natural(18)] }));
    expect([results(table), table.outcome]).toEqual([['stalemate', 'victory'], COUP]);
  });

  test('2.03.72: he lands in time for the battle in Italy', () => {
    const table = march(crossing({ dice: [...natural(10), ...natural(13)] }));
    expect(table.told('battle')).toMatchObject([{ kind: 'sea' }, { kind: 'land', total: 13 }]);
  });

  test('2.03.72 ruling: with no fleet in the reserve there is no roll', () => {
    const commands = [{ commander: 'fulvius', target: 'syrian', legions: 15, fleets: 9 }];
    const table = rebellion(crossing({ fleets: 0, wars: ['syrian'], commands, roll: 10 }));
    expect([courses(table), table.told('battle').map(({ war }) => war)]).toEqual([['lands'], ['syrian']]);
  });

  test.each([
    ['a Defeat costs both sides', 5, 9, 7, 1],
    ['the lowest row costs the Senate all, and him nothing', 9, 2, 0, 3],
  ])('2.03.72: %s', (_, roll, fleets, romans, rebels) => {
    const table = rebellion(crossing({ roll, fleets }));
    expect([results(table), courses(table)]).toEqual([['defeat'], ['lands']]);
    expect([table.board.reserve.fleets, table.board.revolt.militia.fleets]).toEqual([romans, rebels]);
  });

  test('2.03.72 ruling: turned back he is staying again, the army goes home, and the revolt is prosecuted', () => {
    const table = march(crossing({ roll: 16 }));
    expect([results(table), courses(table), table.outcome]).toEqual([['victory'], ['turned-back'], null]);
    expect(provinceOf(table, 'syria')).toMatchObject({ expedition: null, garrison: force(3), militia: militia(3, 2) });
    expect(table.senator('cornelius')).toMatchObject({ place: 'rome', office: 'field-consul', influence: 5 });
    expect([table.senator('julius').place, warOf(table, 'civil-war').unprosecuted]).toEqual(['province', false]);
    expect([table.board.reserve, table.board.unrest]).toEqual([force(6, 8), 3]);
  });

  test('2.03.72: Evil Omens count, and no Military does', () => {
    const senators = { julius: { abilities: ['admiral'] } };
    expect(totals(rebellion(crossing({ roll: 10, senators, events: { 'evil-omens': 1 } })))).toEqual([10]);
  });

  /** Claudius sends 2 armies and 3 fleets to Julius, who has 2 provincial fleets and 2 of Rome's. */
  const relief = (roll) =>
    march({
      others: [syria({ governor: 'claudius', expedition: 'at-sea', militia: militia(2, 3) })],
      marching: { legions: 6, fleets: 2, militia: militia(0, 2) },
      reserve: { fleets: 12 },
      dice: natural(roll),
    });

  test('2.03.72: all the Primary Rebel’s fleets help, and go provincial, provincial, Roman, as he picks', () => {
    const table = relief(10);
    expect([totals(table), table.board.revolt.army.fleets]).toEqual([[10], 1]);
    table.roll(natural(15)).answer('give-up-units', { units: { 'julius/fleets': 2 } });
    expect(table.board.revolt.militia).toEqual(militia(2, 3));
    expect(totals(table)).toEqual([10, 15 - 2]);
  });

  test('2.03.72: a reinforcement that is turned back is at home, and the battle in Italy goes ahead', () => {
    const table = relief(17)
      .roll(natural(13))
      .answer('give-up-units', { units: { 'syria/fleets': 1 } });
    expect(provinceOf(table, 'syria')).toMatchObject({ expedition: null, militia: militia(2, 2) });
    expect([results(table), warOf(table, 'syria').status]).toEqual([['victory', 'stalemate'], 'rebel-held']);
  });
});

describe('the End Game', () => {
  const wars = ['gallic-1', 'social', 'syrian', 'cilician-pirates-2'];
  const collapse = (given) =>
    rebellion({
      phase: 'population',
      wars,
      board: { unrest: 4 },
      dice: natural(3),
      reserve: { legions: 4, fleets: 2 },
      ...given,
    });

  test('2.03.8, 1.12.2: a rebel who stays at home wins by a People Revolt, or by bankruptcy', () => {
    const won = { ending: 'collapse', winners: [1] };
    expect(collapse({ wars: [], board: { unrest: 9 } }).outcome).toEqual(won);
    expect(rebellion({ phase: 'revenue', stage: 'debits', board: { treasury: 19 } }).outcome).toEqual(won);
  });

  test('2.03.8, 1.12.3: he brings his own legions and the besiegers’, but no other garrison', () => {
    const others = [syria({ governor: 'claudius', garrison: { legions: 2 } })];
    const table = collapse({ others, commands: [{ commander: 'cornelius', target: 'syria', legions: 5, fleets: 5 }] });
    expect([table.board.revolt.army, provinceOf(table, 'syria').garrison]).toEqual([force(3 + 4 + 5, 7), force(2)]);
    expect(table.board.wars.map(({ id }) => id)).toEqual(wars);
  });

  test.each([
    ['at home', { province: sicilia({ militia: militia(3, 4) }) }],
    ['in Italy', { province: LANDED, marching: { legions: 3, militia: militia(3, 4) } }],
  ])('2.03.7, 1.12.3: no provincial unit fights in it (he was %s)', (_, given) => {
    const attack = (war) => totals(collapse(given).roll(natural(3)).answer('pick-war', { war }));
    expect(attack('gallic-1')).toEqual([3 + 7 + 4 - 10]);
    expect(attack('cilician-pirates-2')).toEqual([3 + 2 + 2 - 6]);
  });
});

import { describe, expect, test } from 'vitest';
import { ARMY, armiesOf, carriedOut, planned, planOf } from './planning.ts';
import { PLAYER } from './table.ts';

describe('the forces', () => {
  test('4.05.31: worked case 7', () => {
    const table = carriedOut({ wars: ['gallic-1'], reserve: { legions: 15 }, treasury: 100 });
    expect([planOf(table), armiesOf(table), table.board.treasury]).toEqual([
      [false, 3, ['gallic-1']],
      [['gallic-1', 12, 0]],
      100,
    ]);
  });

  test('4.05.31: a land battle has exactly its Fleet Support, and the spare half stops at +15', () => {
    const table = carriedOut({ wars: ['invasion-of-britannia'], reserve: ARMY, senators: { aelius: { military: 6 } } });
    expect(armiesOf(table)).toEqual([['invasion-of-britannia', 13, 2]]);
  });

  test.each([
    [2, 0],
    [9, 3],
  ])('4.05.31: fleets alone are adequate at sea, and of %i legions %i go too', (legions, sent) => {
    const table = carriedOut({ wars: ['cilician-pirates-1'], reserve: { legions, fleets: 13 } });
    expect(armiesOf(table)).toEqual([['cilician-pirates-1', sent, 10]]);
  });

  test('4.05.31: a war that is not yet Active is measured as it will be when attacked', () => {
    const table = carriedOut({
      wars: [{ id: 'syrian', status: 'dormant' }],
      leaders: [{ id: 'antiochus-iii', place: 'curia' }],
      reserve: { legions: 11, fleets: 2 },
    });
    expect(armiesOf(table)).toEqual([['syrian', 11, 2]]);
  });

  test('4.05.3: at full strength the whole army sails with the fleet', () => {
    const table = carriedOut({
      wars: ['punic-1', 'gallic-1', 'jugurthine', 'syrian'],
      reserve: { legions: 14, fleets: 12 },
      treasury: 0,
    });
    expect(armiesOf(table)).toEqual([['punic-1', 14, 12]]);
  });

  test('4.05.31: a commander takes his faction’s veterans, each as one unit, and the Dominant Player places the rest', () => {
    const table = planned({
      wars: ['gallic-1'],
      reserve: { legions: 10, veterans: [1, 2, 3, 4] },
      allegiances: { 1: 'julius', 2: 'manlius' },
    }).skipTo('place-veterans');
    table.act(PLAYER, 'place-veterans', { veterans: [3] });
    expect(table.board.commands).toMatchObject([{ commander: 'aelius', force: { legions: 10, veterans: [1, 3] } }]);
  });

  test('4.05.31: his veterans count towards the spare half', () => {
    const allegiances = Object.fromEntries([1, 2, 3, 4, 5, 6].map((legion) => [legion, 'julius']));
    const reserve = { legions: 4, veterans: [1, 2, 3, 4, 5, 6], fleets: 2 };
    expect(armiesOf(carriedOut({ wars: ['invasion-of-britannia'], reserve, allegiances }))).toEqual([
      ['invasion-of-britannia', 7, 2],
    ]);
  });

  test('4.05.31: the Dominant Player gives out the commands and divides the spare half, and no commander is asked', () => {
    const table = planned({ wars: ['gallic-1', 'jugurthine'], reserve: { legions: 25, fleets: 2 } }).skipTo(
      'assign-commands',
    );
    expect(() => table.answer('assign-commands', { 'gallic-1': 'furius', jugurthine: 'furius' })).toThrow(
      'only one war',
    );
    table.answer('assign-commands', { 'gallic-1': 'furius', jugurthine: 'aelius' });
    table.answer('divide-spare', { legions: { jugurthine: 3 }, fleets: {} });
    expect(armiesOf(table)).toEqual([
      ['gallic-1', 10, 0],
      ['jugurthine', 11, 2],
    ]);
    expect([table.senator('furius').place, table.halted]).toEqual(['army', true]);
  });

  test.each([
    [12, [['gallic-1', 11, 0]]],
    [3, [['pergamene-bequest', 3, 3]]],
  ])('4.05.35: the Field Consul fetches a bequest only if he is free (%i legions)', (legions, armies) => {
    const bequests = [{ id: 'pergamene-bequest', stage: 'waiting', consul: null }];
    const reserve = { legions, fleets: 3 };
    expect(armiesOf(carriedOut({ wars: ['gallic-1'], reserve, board: { bequests } }))).toEqual(armies);
  });

  test('4.05.35: his escort is set aside before the Dictator’s army is made up', () => {
    const bequests = [{ id: 'pergamene-bequest', stage: 'waiting', consul: null }];
    const table = carriedOut({
      revolt: { primary: 'manlius', legions: 9 },
      reserve: { legions: 10, fleets: 3 },
      board: { bequests },
    });
    expect(armiesOf(table)).toEqual([
      ['civil-war', 7, 0],
      ['pergamene-bequest', 3, 3],
    ]);
  });
});

describe('builds', () => {
  test.each([
    [{ legions: 4 }, 200, [10, 5, 90]],
    [{ legions: 4 }, 35, [7, 0, 5]],
    [{ legions: 14, fleets: 9 }, 50, [10, 5, 50]],
  ])('4.05.33: with no war, %j and %i talents become %j', (reserve, treasury, after) => {
    const { board } = carriedOut({ reserve, treasury });
    expect([board.reserve.legions, board.reserve.fleets, board.treasury]).toEqual(after);
  });

  test('4.05.33: the State builds what the plan needs, to its last talent', () => {
    const table = carriedOut({ wars: ['jugurthine'], reserve: { legions: 5 }, treasury: 50 });
    expect([armiesOf(table), table.board.treasury]).toEqual([[['jugurthine', 8, 2]], 0]);
  });

  test('4.05.33: if it cannot, the Dominant Player decides what is built', () => {
    const table = planned({ wars: ['jugurthine'], reserve: { legions: 5 }, treasury: 40 }).skipTo('propose');
    expect(table.decision(PLAYER, 'propose').fields[0].options.map(({ value }) => value)).toEqual(['raise', 'adjourn']);
    expect(table.answer('propose', { business: 'raise', legions: 3, fleets: 0 }).board.reserve.legions).toBe(8);
  });

  const shortage = { events: { 'manpower-shortage': 1 } };
  const rebel = { revolt: { primary: 'manlius', legions: 1 } };

  test.each([
    ['a Manpower Shortage', 0, { wars: ['gallic-1'], ...shortage }],
    ['a Manpower Shortage in a Crisis', 9, { ...rebel, ...shortage }],
    ['No Recruitment in a Crisis', 0, { ...rebel, board: { noRecruitment: true } }],
    ['full strength, which stops at +15', 9, rebel],
  ])('4.05.33: under %s it builds %i legions', (_, built, given) => {
    const table = carriedOut({ treasury: 500, ...given });
    expect(25 - table.board.pool.legions - (given.revolt?.legions ?? 0)).toBe(built);
  });

  test('4.05.33: there are never more than 25 legions, and the outnumbered commander is not asked', () => {
    const table = carriedOut({ treasury: 500, revolt: { primary: 'manlius', legions: 20 } });
    expect([armiesOf(table), table.told('consent-given')]).toEqual([[['civil-war', 5, 0]], []]);
  });
});

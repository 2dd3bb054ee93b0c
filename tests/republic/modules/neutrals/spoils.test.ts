import { describe, expect, test } from 'vitest';
import {
  CONSERVATIVES,
  FACTIONS,
  handOf,
  holderOf,
  IMPERIALS,
  linesOf,
  PLAYER,
  PLUTOCRATS,
  POPULISTS,
  picksOf,
  ruled,
} from './table.ts';

const itemsOf = (table) => picksOf(table).map(([, item]) => item ?? 'pass');
const takerOf = (table, wanted) => picksOf(table).find(([, item]) => item === wanted)?.[2];
const BILLS = { landBills: [] };

describe('the spoils', () => {
  test('4.05.4, 4.05.418: worked case 8', () => {
    const table = ruled({ coalition: [PLUTOCRATS, IMPERIALS], concessions: { mining: null }, board: BILLS }).skipTo();
    expect(picksOf(table)).toEqual([
      [PLUTOCRATS, 'censor', 'sulpicius'],
      [IMPERIALS, 'field-consul', 'aelius'],
      [PLUTOCRATS, 'mining', 'sulpicius'],
      [IMPERIALS, 'rome-consul', 'furius'],
      [PLUTOCRATS],
    ]);
    expect([table.senator('aelius').influence, table.board.landBills]).toEqual([7, []]);
  });

  test('4.05.1: nothing is proposed, voted on or prosecuted, and the markers are cleared', () => {
    const table = ruled({
      coalition: undefined,
      hands: { [PLAYER]: ['tribune'] },
      stops: { [PLAYER]: ['adjourned'] },
      senators: { julius: { knights: 30 }, manlius: { corrupt: true, major: true } },
    });
    expect([table.asked, table.decision(PLAYER, 'tribune')]).toEqual([[{ seat: PLAYER, type: 'pass' }], undefined]);
    table.answer('pass');
    expect([table.halted, table.board.senate]).toEqual([true, null]);
    expect(table.senator('manlius')).toMatchObject({ corrupt: false, major: false });
  });

  test.each([
    [IMPERIALS, ['field-consul', 'rome-consul', 'sicilia', 'censor', 'mining', 'sponsor', 'cosponsor', 'pass']],
    [PLUTOCRATS, ['censor', 'mining', 'sicilia', 'rome-consul', 'field-consul', 'pass']],
    [CONSERVATIVES, ['rome-consul', 'censor', 'field-consul', 'sicilia', 'mining', 'pass']],
    [POPULISTS, ['rome-consul', 'field-consul', 'censor', 'mining', 'sponsor', 'cosponsor', 'sicilia', 'pass']],
  ])('4.05.4: faction %i goes down its list', (seat, items) => {
    const ids = [...FACTIONS[seat], 'fabius'];
    const senators = Object.fromEntries(ids.map((id, place) => [id, { popularity: place, knights: 3 * place }]));
    const given = {
      factions: FACTIONS.with(seat, ids),
      senators,
      provinces: ['sicilia'],
      concessions: { mining: null },
    };
    expect(itemsOf(ruled({ coalition: [seat], board: BILLS, ...given }))).toEqual(items);
  });

  test('4.05.4: a Player may give his pick to any faction’s senator', () => {
    const table = ruled({ coalition: [PLAYER, IMPERIALS] }).answer('pick-spoil', {
      item: 'field-consul',
      senator: 'junius',
    });
    expect(picksOf(table)).toEqual([
      [PLAYER, 'field-consul', 'junius'],
      [IMPERIALS, 'rome-consul', 'aelius'],
    ]);
  });

  test('4.05.41: nobody is Consul twice running, and the outgoing can be Censor at once', () => {
    const table = ruled({ senators: { aelius: { office: 'field-consul' } } });
    expect(
      picksOf(table)
        .slice(0, 3)
        .map(([, , senator]) => senator),
    ).toEqual(['furius', 'julius', 'aelius']);
    expect(table.senator('aelius').priorConsul).toBe(true);
  });

  test('4.05.41: an office that no member can hold goes to the outsider with least Influence', () => {
    const table = ruled({ senators: { manlius: { priorConsul: true }, junius: { priorConsul: true } } });
    expect([holderOf(table, 'censor'), linesOf(table, CONSERVATIVES)]).toEqual(['junius', ['left-over']]);
  });

  test.each([
    ['one who is popular enough', { julius: { popularity: 4 }, furius: { popularity: 3 } }, 'furius'],
    ['or else the most popular', { julius: { popularity: 2 }, furius: { popularity: 1 } }, 'julius'],
  ])('4.05.412: the Rome Consul is %s', (_, senators, consul) => {
    expect(holderOf(ruled({ senators, board: { unrest: 3 } }), 'rome-consul')).toBe(consul);
  });

  test('4.05.412: a Player may name an outsider instead, but not a less popular member', () => {
    const table = ruled({
      coalition: [PLAYER, IMPERIALS],
      senators: { julius: { popularity: 1 } },
      board: { unrest: 3 },
    });
    expect(() => table.answer('pick-spoil', { item: 'rome-consul', senator: 'cornelius' })).toThrow('cornelius');
    expect(holderOf(table.answer('pick-spoil', { item: 'rome-consul', senator: 'junius' }), 'rome-consul')).toBe(
      'junius',
    );
  });

  test('4.05.412: the Crisis rule comes first', () => {
    const senators = { junius: { military: 6 }, plautius: { military: 5 }, calpurnius: { popularity: 9 } };
    const table = ruled({ coalition: [CONSERVATIVES], wars: ['punic-1'], senators, board: { unrest: 3 } });
    expect(holderOf(table, 'rome-consul')).toBe('manlius');
  });

  test('4.05.415: a Neutral takes the richest province, and sends its senator with fewest votes', () => {
    const table = ruled({
      provinces: ['illyricum', 'sicilia'],
      factions: FACTIONS.with(IMPERIALS, [...FACTIONS[IMPERIALS], 'fabius']),
    });
    expect(picksOf(table).slice(2, 4)).toEqual([
      [IMPERIALS, 'sicilia', 'fabius'],
      [IMPERIALS, 'illyricum', 'julius'],
    ]);
  });

  test('4.05.414: a Neutral takes the best yearly income, for a senator in Rome', () => {
    const table = ruled({
      coalition: [PLUTOCRATS],
      concessions: { armaments: null, mining: null, 'egyptian-grain': null },
      provinces: [{ id: 'sicilia', governor: 'claudius' }],
    });
    expect(picksOf(table).slice(1, 4)).toEqual([
      [PLUTOCRATS, 'egyptian-grain', 'sulpicius'],
      [PLUTOCRATS, 'mining', 'aurelius'],
      [PLUTOCRATS, 'armaments', 'sulpicius'],
    ]);
  });

  test('4.05.418: a pass only skips a pick while an office is open, and then ends the spoils', () => {
    const table = ruled({ coalition: [PLAYER, IMPERIALS], concessions: { mining: null } }).skipTo();
    expect(itemsOf(table)).toEqual(['pass', 'field-consul', 'pass', 'rome-consul', 'pass', 'censor', 'pass']);
    expect(table.board.concessions).toMatchObject([{ holder: null }]);
  });

  test('4.05.418: what a round of passes leaves open goes to the least Influence, coalition first', () => {
    const table = ruled({
      coalition: [PLAYER],
      provinces: ['sicilia'],
      senators: { junius: { influence: 0 } },
    }).skipTo();
    expect(['rome-consul', 'field-consul', 'censor', 'sicilia'].map((item) => takerOf(table, item))).toEqual([
      'quinctius',
      'flaminius',
      'cornelius',
      'junius',
    ]);
  });
});

describe('Land Bills', () => {
  const LIKED = { julius: { popularity: 1 }, furius: { popularity: 2 } };

  test.each([
    [[], 3],
    [[3, 3, 3], 2],
    [[2, 2, 3, 3, 3], 1],
  ])('4.05.416, 4.05.417: with %j in force, the two least popular pass one of type %i', (landBills, bill) => {
    const table = ruled({ senators: LIKED, board: { landBills } });
    expect([takerOf(table, 'sponsor'), takerOf(table, 'cosponsor')]).toEqual(['aelius', 'julius']);
    expect(table.board.landBills.toSorted()).toEqual([...landBills, bill].toSorted());
    expect(table.senator('manlius').popularity).toBe(0);
  });

  test('4.05.416: with no marker free there is none, however angry the people', () => {
    expect(itemsOf(ruled({ board: { unrest: 9 } }))).toEqual(['field-consul', 'rome-consul', 'censor', 'pass']);
  });

  test('4.05.416: an unpopular Rome Consul must sponsor one with his faction’s next pick', () => {
    const table = ruled({ senators: LIKED, board: { ...BILLS, unrest: 5 } });
    expect(itemsOf(table)).toEqual(['field-consul', 'rome-consul', 'sponsor', 'censor', 'cosponsor', 'pass']);
    expect([takerOf(table, 'sponsor'), table.board.unrest]).toEqual(['furius', 2]);
  });

  test('4.05.416: after a round of passes, his least popular colleague is Co-sponsor', () => {
    const senators = { manlius: { popularity: 2 }, junius: { popularity: 1 } };
    const table = ruled({ coalition: [CONSERVATIVES], senators, board: { ...BILLS, unrest: 5 } });
    expect([takerOf(table, 'cosponsor'), table.board.landBills]).toEqual(['calpurnius', [3]]);
    expect(linesOf(table)).toContain('last-cosponsor');
  });

  test('4.05.416: a Dictator from outside the coalition sponsors it at no cost of a pick', () => {
    const senators = { ...LIKED, junius: { military: 6 }, plautius: { military: 5 } };
    const table = ruled({ wars: ['punic-1'], senators, board: { ...BILLS, unrest: 1 } });
    expect(picksOf(table).slice(0, 2)).toEqual([
      [CONSERVATIVES, 'sponsor', 'junius'],
      [IMPERIALS, 'field-consul', 'julius'],
    ]);
  });

  test('4.05.416: only he can sponsor it, though another came forward before he took office', () => {
    const senators = { manlius: { popularity: 1 } };
    const table = ruled({ coalition: [PLAYER, CONSERVATIVES], senators, board: { ...BILLS, unrest: 5 } });
    table.answer('pick-spoil', { item: 'sponsor', senator: 'cornelius' });
    expect(() => table.answer('pick-spoil', { item: 'cosponsor', senator: 'flaminius' })).toThrow('cosponsor');
    table.answer('pick-spoil', { item: null }).answer('pick-spoil', { item: 'cosponsor', senator: 'flaminius' });
    expect(['cornelius', 'manlius', 'flaminius'].map((id) => table.senator(id).popularity)).toEqual([0, 5, 2]);
  });

  /** The Imperials sponsor a bill once the offices are gone, and the Conservatives pass. */
  const sponsored = (given) =>
    ruled({
      coalition: [CONSERVATIVES, IMPERIALS],
      senators: { ...LIKED, papirius: { popularity: 1 }, fulvius: { popularity: 2 } },
      board: BILLS,
      ...given,
    });

  test('4.05.417: an optional bill fails at a pass', () => {
    const table = sponsored();
    expect([itemsOf(table).slice(-2), table.told('land-bill-failed'), table.board.landBills]).toMatchObject([
      ['sponsor', 'pass'],
      [{ cause: 'pass' }],
      [],
    ]);
  });

  test('4.05.417: the Neutral due to pick next undoes the pass with a Tribune, and picks on', () => {
    const table = sponsored({ coalition: [PLAYER, IMPERIALS], hands: { [IMPERIALS]: ['tribune'] } });
    table.answer('pick-spoil', { item: 'sponsor', senator: 'cornelius' }).answer('pick-spoil', { item: null });
    expect(picksOf(table).slice(-3)).toEqual([
      [PLAYER],
      [IMPERIALS, 'cosponsor', 'aelius'],
      [IMPERIALS, 'rome-consul', 'furius'],
    ]);
    expect([table.board.landBills, handOf(table, IMPERIALS)]).toEqual([[3], []]);
  });

  test('4.05.417: but only if Land Bills are on its list', () => {
    const table = sponsored({ coalition: [PLAYER, CONSERVATIVES], hands: { [CONSERVATIVES]: ['tribune'] } });
    table.answer('pick-spoil', { item: 'sponsor', senator: 'cornelius' }).answer('pick-spoil', { item: null });
    expect([table.told('land-bill-failed').length, handOf(table, CONSERVATIVES)]).toEqual([1, ['tribune']]);
  });

  const upTo = (table, item) => {
    while (itemsOf(table).at(-1) !== item) table.answer('pass');
    return table;
  };

  test('4.05.417: a Player outside the coalition can save it too', () => {
    const table = upTo(sponsored({ hands: { [PLAYER]: ['tribune'] } }), 'pass');
    table.act(PLAYER, 'obstruct', { aim: 'save', with: 'tribune', senator: 'quinctius' });
    expect([table.board.landBills, table.senator('quinctius').popularity]).toEqual([[3], 2]);
  });

  test('4.05.419: or cancel it', () => {
    const table = upTo(sponsored({ hands: { [PLAYER]: ['tribune'] } }), 'sponsor');
    table.act(PLAYER, 'obstruct', { aim: 'bill', with: 'tribune' }).skipTo();
    expect([table.told('land-bill-failed'), table.board.landBills]).toMatchObject([[{ cause: 'tribune' }], []]);
  });
});

import { describe, expect, test } from 'vitest';
import { force, warOf } from '../../phases/combat/field.ts';
import { CAPTIVE } from '../../phases/revenue/support.ts';
import { declarations, offered, testLegions } from '../../phases/revolution/rising.ts';
import { militia, PROVINCIAL_WARS, provinceOf, seating } from '../frontier.ts';
import { courses, REBEL_GOVERNORS, rebellion, sicilia, syria } from '../rebellion.ts';

const round = (given) => declarations({ options: REBEL_GOVERNORS, victors: [], ...given });
const rise = (table, primary, answer = {}) =>
  table.answer('declare-rising', { primary, governors: [], veterans: false, ...answer });
const settle = (table, ...senators) => table.answer('join-revolt', { senators });
const claims = (table) => table.told('revolt-declared').map(({ claim }) => claim);
const leaders = (table, seat) => offered(table.decision(seat, 'declare-rising').fields[0]);
const rebels = ({ board }) => board.senators.filter(({ rebel }) => rebel).map(({ id }) => id);

/** He has Military 4, and scores 10. */
const julius = (changes) => sicilia({ governor: 'julius', ...changes });

describe('declaring', () => {
  test('2.03.2: a governor leads, the named ones follow, and the faction’s others may join', () => {
    const table = round({ provinces: [julius(), syria({ governor: 'claudius' })] });
    settle(rise(table, 'julius', { governors: ['claudius'] }), 'manlius');
    expect([table.board.revolt.primary, rebels(table)]).toEqual(['julius', ['julius', 'claudius', 'manlius']]);
  });

  test('2.03.2: without the rule, no governor is asked', () => {
    expect(round({ options: PROVINCIAL_WARS, provinces: [julius()] }).halted).toBe(true);
  });

  test.each([
    ['a captive', { senators: { julius: CAPTIVE } }],
    ['one who rules through a legate', { provinces: [julius({ byLegate: true })] }],
    ['a governor during another’s revolt', { revolt: { primary: 'furius', legions: 1 } }],
  ])('2.03.2: %s cannot declare', (_, given) => {
    expect(round({ provinces: [julius()], ...given }).halted).toBe(true);
  });

  test('2.03.2: factions are heard once each, from the HRAO’s clockwise', () => {
    const provinces = [julius(), syria({ governor: 'fabius' }), { id: 'asia', governor: 'furius' }];
    const table = round({ provinces, senators: { claudius: { office: 'rome-consul' } } });
    for (const seat of [1, 2, 0]) {
      expect(table.asked).toEqual([{ seat, type: 'declare-rising' }]);
      table.answer('declare-rising', { primary: null });
    }
    expect([table.halted, table.board.revolt]).toEqual([true, null]);
  });

  test('2.03.2: a commander who is named must lead, and a faction names only one', () => {
    const victors = [{ legions: 1 }, { commander: 'valerius', legions: 9 }];
    const table = testLegions(round({ victors, provinces: [syria({ governor: 'fabius' })] }), 'cornelius', [6]);
    expect(leaders(table, 0)).toEqual([null, 'cornelius']);
    rise(table, 'cornelius', { governors: ['fabius'], fleets: 0 });
    expect([table.senator('valerius').place, table.asked]).toEqual(['rome', [{ seat: 0, type: 'join-revolt' }]]);
  });

  test('2.03.2: when the commander stands down, a governor of his faction can still lead', () => {
    const table = round({ victors: [{ legions: 1 }], provinces: [syria({ governor: 'fabius' })] });
    testLegions(table, 'cornelius', [6]).answer('declare-rising', { primary: null });
    expect([table.senator('cornelius').place, leaders(table, 0)]).toEqual(['rome', [null, 'fabius']]);
  });

  test('2.03.2, vatinian-law: he keeps only the province that he is in', () => {
    const provinces = [julius(), syria({ governor: 'julius', byLegate: true, militia: militia(5) })];
    const table = settle(rise(round({ provinces }), 'julius'));
    expect([claims(table), provinceOf(table, 'syria').governor, warOf(table, 'syria')]).toEqual([
      [10],
      null,
      undefined,
    ]);
  });

  test('2.03.4: he loses his concessions and knights', () => {
    const given = { provinces: [julius()], concessions: { mining: 'julius' }, senators: { julius: { knights: 2 } } };
    const table = settle(rise(round(given), 'julius'));
    expect([table.senator('julius').knights, table.board.concessions[0].holder]).toEqual([0, null]);
  });
});

describe('rival declarations', () => {
  test('2.03.21: Military in full, and 1 for each garrison legion, army and fleet, but no base strength', () => {
    const provinces = [julius({ militia: militia(0), garrison: {} })];
    expect(claims(rise(round({ provinces }), 'julius'))).toEqual([4]);
    provinces.push(syria({ governor: 'claudius', militia: militia(5, 2), garrison: { legions: 1, veterans: [1] } }));
    expect(claims(rise(round({ provinces }), 'julius', { governors: ['claudius'] }))).toEqual([4 + 7 + 2]);
  });

  test.each([
    [false, 4 + 3 + 1],
    [true, 4 + 3 + 2 + 2],
  ])('2.03.21 ruling: a legion counts once, on its best line (own veterans counted: %s)', (veterans, score) => {
    const table = round({
      provinces: [julius({ garrison: { veterans: [1] } })],
      reserve: { veterans: [2, 3] },
      allegiances: { 1: 'julius', 2: 'julius', 3: 'claudius' },
    });
    expect(claims(rise(table, 'julius', { veterans }))).toEqual([score]);
  });

  test('2.03.21: a commander scores 1 for each legion or fleet that passed, and 2 for each veteran', () => {
    const table = round({ victors: [{ legions: 2, veterans: [1], fleets: 3 }] });
    testLegions(table, 'cornelius', [6, 1, 6, 6, 6, 1], { fleets: 0 });
    expect(claims(rise(table, 'cornelius', { fleets: 2 }))).toEqual([4 + 1 + 2 + 2]);
  });

  test('2.03.21, 30a: Pompey’s Military counts 2', () => {
    const table = round({ factions: seating('30a'), provinces: [sicilia({ governor: '30a' })] });
    expect(claims(rise(table, '30a'))).toEqual([2 + 6]);
  });

  /** Cornelius declares first, and scores 4 more than his legions. */
  const rivals = (legions, given) => {
    const table = round({ victors: [{ legions }], provinces: [julius()], ...given });
    return rise(testLegions(table, 'cornelius', Array(legions).fill(6)), 'cornelius', { fleets: 0 });
  };

  test('2.03.21: an equal score does not displace', () => {
    expect(rivals(6).asked).toEqual([{ seat: 0, type: 'join-revolt' }]);
  });

  test('2.03.21: a higher one does, and the first declaration is void', () => {
    const table = settle(rise(rivals(5), 'julius'));
    expect([rebels(table), table.senator('cornelius').place, table.board.reserve]).toEqual([
      ['julius'],
      'rome',
      force(5),
    ]);
  });

  test('2.03.21: a declaration that leaves out what it needs is refused', () => {
    const table = rivals(6, { reserve: { veterans: [1] }, allegiances: { 1: 'julius' } });
    expect(() => rise(table, 'julius')).toThrow('must beat the 10');
    expect(claims(rise(table, 'julius', { veterans: true }))).toEqual([10, 12]);
  });

  test('2.03.21: displaced governors stay loyal', () => {
    const provinces = [
      julius(),
      syria({ governor: 'claudius' }),
      { id: 'asia', governor: 'furius', militia: militia(9) },
    ];
    const table = settle(rise(rise(round({ provinces }), 'julius', { governors: ['claudius'] }), 'furius'));
    expect(rebels(table)).toEqual(['furius']);
  });
});

describe('who follows', () => {
  test('2.03.22: his forces follow with no roll, and each governor’s veterans join him from anywhere', () => {
    const table = round({
      provinces: [julius(), syria({ governor: 'claudius' }), { id: 'asia', garrison: { veterans: [3] } }],
      reserve: { veterans: [1, 2] },
      allegiances: { 1: 'julius', 2: 'manlius', 3: 'claudius' },
      senators: { julius: { disbanded: 1 } },
    });
    settle(rise(table, 'julius', { governors: ['claudius'] }), 'manlius');
    expect(provinceOf(table, 'sicilia')).toMatchObject({ militia: militia(3), garrison: force(3, 0, [1, 2]) });
    expect([provinceOf(table, 'syria').garrison, table.told('rolled')]).toEqual([force(0, 0, [3]), []]);
  });

  test('2.03.22: a loyal senator calls his veterans out of a rebel province just before the battle', () => {
    const table = rebellion({
      phase: 'combat',
      province: { garrison: { veterans: [1] } },
      allegiances: { 1: 'furius' },
      commands: [{ commander: 'cornelius', target: 'sicilia', legions: 4 }],
      roll: 11,
    }).act(2, 'call-veterans', { veterans: [1], to: 'cornelius' });
    expect(table.told('battle')[0].total).toBe(11 + 6 + 4 - (2 + 2 + 4));
  });

  test('2.03.23: a commander’s fleets roll, can be bribed, and go to the Senate if he does not keep them', () => {
    const table = round({ victors: [{ legions: 1, fleets: 4 }], senators: { cornelius: { talents: 1 } } });
    testLegions(table, 'cornelius', [4, 6, 5, 5, 4], { fleets: 1 });
    settle(rise(table, 'cornelius', { fleets: 2 }));
    expect([table.board.revolt.army, table.board.reserve]).toEqual([force(1, 2), force(0, 2)]);
  });

  test('2.03.23, 2.03.7: a commander must march, and needs no fleet to do it', () => {
    const table = round({ victors: [{ legions: 1 }], provinces: [sicilia({ governor: 'fabius' })] });
    settle(rise(testLegions(table, 'cornelius', [6]), 'cornelius', { governors: ['fabius'], fleets: 0 }));
    expect([table.halted, table.board.revolt.army, provinceOf(table, 'sicilia').garrison]).toEqual([
      true,
      force(1),
      force(3),
    ]);
  });

  test('2.03.22: a captive governor who joins raises nothing', () => {
    const provinces = [julius(), syria({ governor: 'claudius' })];
    const table = settle(rise(round({ provinces, senators: { claudius: CAPTIVE } }), 'julius'), 'claudius');
    expect([rebels(table), warOf(table, 'syria')]).toEqual([['julius', 'claudius'], undefined]);
  });
});

describe('march or stay', () => {
  const declared = (march) => {
    const provinces = [
      syria({ governor: 'julius', militia: militia(3, 2), garrison: { legions: 1 } }),
      sicilia({ governor: 'claudius' }),
    ];
    const table = rise(round({ provinces, reserve: { fleets: 20 } }), 'julius', { governors: ['claudius'] });
    return settle(table).answer('march-on-rome', { march });
  };
  const active = ({ board }) => board.wars.filter(({ status }) => status === 'active').map(({ id }) => id);

  test('2.03.7: marching at once he lands unopposed, with only his own forces', () => {
    const table = declared(true);
    expect([courses(table), active(table), warOf(table, 'syria')]).toEqual([['lands'], ['civil-war'], undefined]);
    expect(table.board.revolt).toMatchObject({ army: force(1), militia: militia(3, 2) });
  });

  test('2.03.8: if he stays, the whole revolt is still one active war', () => {
    const table = declared(false);
    expect([courses(table), active(table), table.senator('julius').place]).toEqual([
      ['stays'],
      ['civil-war'],
      'province',
    ]);
  });

  const later = (given) => rebellion({ phase: 'revolution', stage: 'declare', ...given });

  test('2.03.8: later, with no base naval strength he lands at once, and his besiegers go home', () => {
    const table = later({ commands: [{ commander: 'cornelius', target: 'sicilia', legions: 4 }] });
    expect(courses(table.answer('march-on-rome', { march: true }))).toEqual(['lands']);
    expect([table.senator('cornelius').place, table.board.reserve]).toEqual(['rome', force(4)]);
  });

  test('2.03.8: otherwise he is at sea', () => {
    expect(courses(later({ province: syria() }).answer('march-on-rome', { march: true }))).toEqual(['sails']);
  });

  test('2.03.7: once he has landed he cannot go back', () => {
    expect(later({ province: { expedition: 'landed' } }).halted).toBe(true);
  });
});

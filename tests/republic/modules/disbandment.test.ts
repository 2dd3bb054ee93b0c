import { describe, expect, test } from 'vitest';
import { paidFor, revenue } from '../phases/revenue/support.ts';
import { declarations, declare as revolt } from '../phases/revolution/rising.ts';
import {
  asks,
  captives,
  carry,
  choices,
  defeat,
  governorships,
  levy,
  move,
  murder,
  offered,
  opening,
  otherBusiness,
  units,
  voteThrough,
} from '../phases/senate/sitting.ts';
import { position } from '../position.ts';
import { playing, RULED_BY_CORNELIUS } from './senate-rules.ts';

const under = playing('disbandment');

describe('disbanding', () => {
  /** Fabius has won with veterans 1 to 4. The first two are his, and so is the fifth, which is in the reserve. */
  const victory = ({ command, ...given } = {}) =>
    under(position, {
      phase: 'revolution',
      stage: 'play',
      commands: [{ commander: 'fabius', target: null, legions: 2, veterans: [1, 2, 3, 4], ...command }],
      reserve: { veterans: [5] },
      allegiances: { 1: 'fabius', 2: 'fabius', 3: 'julius', 5: 'fabius' },
      senators: { fabius: { influence: 14 } },
      ...given,
    });

  test('2.04.2: each legion is worth a point of Oratory and of Influence (worked case 9)', () => {
    const table = victory().answer('disband', { veterans: [1, 2] });
    expect(table.senator('fabius')).toMatchObject({ oratory: 4, influence: 16, disbanded: 2 });
    expect(table.board).toMatchObject({ pool: { legions: 18 }, reserve: { legions: 2, veterans: [5, 3, 4] } });
  });

  test('2.04.2: only veterans who are both with him and loyal to him', () => {
    expect(choices(victory(), 0, 'disband', 'veterans')).toEqual([1, 2]);
  });

  test('2.04.1: without the option nobody is asked', () => {
    expect(victory({ options: { advanced: [] } }).asked).toEqual(asks(0, 'victor-returns'));
  });

  test.each([
    ['still at his war', 'gallic-1', { wars: ['gallic-1'] }],
    [
      'back from a bequest',
      'pergamene-bequest',
      { board: { bequests: [{ id: 'pergamene-bequest', stage: 'waiting', consul: null }] } },
    ],
  ])('2.04.2: a commander who is %s has won no land victory', (_, target, given) => {
    expect(victory({ command: { target }, ...given }).decision(0, 'disband')).toBeUndefined();
  });

  test('2.04.2: it commits him to coming home, with no revolt and no Manilian march', () => {
    const given = { laws: ['manilian-law'], wars: ['gallic-1'] };
    const free = victory(given).answer('disband', { veterans: [] });
    expect(choices(free, 0, 'victor-returns', 'course', { victor: 'fabius' })).toEqual(['lay-down', 'march', 'test']);
    const bound = victory(given).answer('disband', { veterans: [1] });
    expect([bound.halted, bound.senator('fabius').place]).toEqual([true, 'rome']);
  });

  test('2.04.2: nor can he join another commander’s revolt', () => {
    const commands = [
      { commander: 'fabius', target: null, veterans: [1, 2] },
      { commander: 'cornelius', target: null, legions: 1 },
    ];
    const table = victory({ commands, allegiances: { 1: 'fabius' } }).answer('disband', { veterans: [1] });
    revolt(table.answer('victor-returns', { victor: 'fabius', course: 'lay-down' }), 'cornelius', 1);
    expect(choices(table, 0, 'join-revolt', 'senators')).toEqual(['valerius']);
  });

  test('2.04.2: the Oratory and the legions pass to a statesman played on his card', () => {
    const senators = { cornelius: { oratory: 5, disbanded: 2 } };
    const edit = ({ board }) => Object.assign(board.pool, { legions: 23 });
    const table = under(position, { phase: 'revolution', stage: 'play', hands: { 0: ['1a'] }, senators, edit });
    expect(table.answer('play-card', { card: '1a' }).senator('1a')).toMatchObject({ oratory: 7, disbanded: 2 });
  });
});

/** These senators have so many disbanded legions, which come out of the pool. */
const settled = (setOut, patrons, { senators = {}, ...given } = {}) =>
  under(setOut, {
    senators,
    ...given,
    edit({ board }) {
      for (const senator of board.senators) {
        const legions = patrons[senator.id] ?? 0;
        senator.disbanded += legions;
        senator.oratory += legions;
        board.pool.legions -= legions;
      }
    },
  });

describe('disbanded legions', () => {
  test('2.04.2: they cost no upkeep', () => {
    expect(settled(revenue, { fabius: 3 }).skipTo().board.treasury).toBe(revenue().skipTo().board.treasury);
  });

  test('2.04.2: they count among the 25', () => {
    const table = settled(otherBusiness, { fabius: 3 }, { reserve: { legions: 20 } });
    expect(offered(table, 'legions', { business: 'raise' })).toEqual([0, 2]);
  });

  test('2.04.2, 1.11.34: they do not join their patron in revolt', () => {
    const table = revolt(settled(declarations, { cornelius: 3 }, { victors: [{ legions: 2 }] }), 'cornelius', 2);
    expect(table.skipTo().board.revolt.army).toEqual(units({ legions: 2 }));
  });

  test('2.04.2: they go to the pool when he dies, and his heir has nothing of them', () => {
    const table = murder(settled(otherBusiness, { fulvius: 3 }), 'fabius', 'fulvius');
    expect(table.board.pool.legions).toBe(25);
    expect(table.senator('fulvius#2')).toMatchObject({ oratory: 2, disbanded: 0 });
  });
});

describe('recall by their patron', () => {
  const consul = (julius = { talents: 20 }, given = {}, setOut = otherBusiness) =>
    settled(setOut, { julius: 2 }, { senators: { julius }, ...given });
  const recall = (table, legions, own, seat = 1) =>
    table.act(seat, 'recall-disbanded', { senator: 'julius', legions, own });
  const canRecall = (table) => table.decision(1, 'recall-disbanded') !== undefined;

  test('2.04.3: a legion costs 10 talents and a point of Oratory and of Influence (worked case 9)', () => {
    const senators = { fabius: { office: 'field-consul', influence: 21, talents: 10 }, julius: { office: null } };
    const table = settled(otherBusiness, { fabius: 2 }, { senators });
    table.act(0, 'recall-disbanded', { senator: 'fabius', legions: 1, own: 10 });
    expect(table.senator('fabius')).toMatchObject({ oratory: 3, influence: 20, talents: 0, disbanded: 1 });
    expect(table.board).toMatchObject({
      treasury: 100,
      reserve: units({ veterans: [1] }),
      allegiances: [{ legion: 1, senator: 'fabius' }],
    });
    expect(table.told('tabled')).toEqual([]);
  });

  test('2.04.3: he and his faction can share the price, but neither overpay nor fall short', () => {
    const table = consul({ talents: 15 }, { treasuries: { 1: 8 } });
    expect(() => recall(table, 2, 11)).toThrow('Faction Treasury has 8');
    expect(() => recall(table, 1, 11)).toThrow('only 10');
    recall(table, 2, 13);
    expect([table.senator('julius').talents, table.state.factions[1].treasury]).toEqual([2, 1]);
  });

  test('2.04.3: Manpower Shortage and No Recruitment do not touch it', () => {
    const table = consul(undefined, { events: { 'manpower-shortage': 2 }, board: { noRecruitment: true } });
    expect(recall(table, 2, 20).board.reserve.veterans).toEqual([1, 2]);
  });

  test.each([
    ['dictator', true],
    ['field-consul', true],
    ['censor', false],
    ['master-of-horse', false],
    [null, false],
  ])('2.04.3: in the office of %s he can: %s', (office, can) => {
    expect(canRecall(consul({ talents: 20, office }))).toBe(can);
  });

  test('2.04.3: he must be in Rome with the money, between proposals of other business', () => {
    expect(canRecall(consul({ talents: 20, ...captives('julius').julius }))).toBe(false);
    expect(canRecall(consul({ talents: 9 }))).toBe(false);
    expect(canRecall(consul(undefined, {}, opening))).toBe(false);
    expect(canRecall(move(consul(), levy()))).toBe(false);
  });

  test('2.04.3: he is asked as other business begins, and can still do it after declining', () => {
    const table = consul(undefined, {}, governorships);
    expect(table.asked).toEqual(asks(1, 'recall-disbanded'));
    expect(recall(table.answer('recall-disbanded', { senator: null }), 1, 10).board.reserve.veterans).toEqual([1]);
  });

  test('2.04.3: he cannot hold up the Senate by recalling nothing out of turn', () => {
    expect(() => consul().act(1, 'recall-disbanded', { senator: null })).toThrow();
  });

  test('2.04.3, 1.09.823: a Consul for Life decides for him, and spends only the patron’s own talents', () => {
    const given = { board: RULED_BY_CORNELIUS, treasuries: { 0: 50, 1: 50 } };
    expect(consul({ talents: 15 }, given, governorships).asked).toEqual(asks(0, 'recall-disbanded'));
    const table = consul({ talents: 15 }, given);
    expect(canRecall(table)).toBe(false);
    expect(choices(table, 0, 'recall-disbanded', 'legions', { senator: 'julius' })).toEqual([1, 1]);
    expect(() => recall(table, 1, 5, 0)).toThrow('himself');
    expect(recall(table, 1, 10, 0).senator('julius')).toMatchObject({ talents: 5, disbanded: 1 });
  });
});

describe('drafting by the Senate', () => {
  /** One legion is left in the pool. */
  const short = (given) => settled(otherBusiness, { claudius: 2, furius: 2 }, { reserve: { legions: 20 }, ...given });
  const draft = (drafted, fleets = 0) => ({ business: 'draft', drafted, fleets });

  test('2.04.3: one motion empties the pool and then drafts those it names, who lose their allegiance', () => {
    const table = carry(short({ concessions: { armaments: 'fabius' } }), draft({ furius: 2 }, 1));
    expect(table.board).toMatchObject({
      treasury: 60,
      pool: { legions: 0 },
      reserve: units({ legions: 23, fleets: 1 }),
      allegiances: [],
    });
    expect(table.senator('furius')).toMatchObject({ oratory: 5, influence: 3, disbanded: 0 });
    expect(table.senator('claudius').disbanded).toBe(2);
    expect(paidFor(table, 'armaments')).toBe(6);
  });

  test('2.04.3: they cost the usual price, which the State must have', () => {
    const table = short({ events: { 'manpower-shortage': 1 } });
    expect(() => table.answer('propose', draft({ claudius: 2, furius: 2 }, 1))).toThrow('120 talents');
    expect(carry(table, draft({ claudius: 2, furius: 2 })).board.treasury).toBe(0);
  });

  test.each([
    ['under No Recruitment', { board: { noRecruitment: true } }],
    ['when the State cannot afford to empty the pool', { reserve: { legions: 11 } }],
  ])('2.04.3: there is no draft %s', (_, given) => {
    expect(offered(short(given))).not.toContain('draft');
  });

  test('2.04.3: a legion scrapped in this sitting keeps the pool from being emptied', () => {
    expect(offered(short())).toContain('draft');
    expect(offered(carry(short(), { business: 'scrap', ...units({ legions: 1 }) }))).not.toContain('draft');
  });

  test('2.04.3: a defeated draft cannot be moved again, but another patron’s legions make a new motion', () => {
    const table = defeat(short(), draft({ furius: 1 }));
    expect(() => table.answer('propose', draft({ furius: 1, claudius: 0 }))).toThrow('already rejected');
    expect(carry(table, draft({ claudius: 1 })).senator('claudius').disbanded).toBe(1);
  });

  test.each(['furius', 'claudius'])('2.04.3: a draft of Furius’s lapses when %s dies and refills the pool', (id) => {
    const table = murder(move(short(), draft({ furius: 1 })), 'fabius', id);
    expect(table.told('lapsed')).toHaveLength(1);
    expect(table.board).toMatchObject({ treasury: 100, pool: { legions: 3 } });
  });

  test('2.04.3: it survives any other death', () => {
    const table = murder(move(short(), draft({ furius: 1 })), 'fabius', 'manlius');
    expect(voteThrough(table, 'yes', 'yes', 'yes').board.reserve.legions).toBe(22);
  });
});

import { expect, test } from 'vitest';
import {
  asks,
  call,
  captives,
  carry,
  choices,
  declare,
  defeat,
  figures,
  grant,
  landBill,
  levy,
  move,
  murder,
  offered,
  opening,
  otherBusiness,
  split,
  voteThrough,
} from './sitting.ts';

const holders = (table) => table.board.concessions.map(({ holder }) => holder);
const grantable = (table) => offered(table, 'concession', { business: 'concessions' });
const IN_FORUM = { mining: null, 'harbor-fees': null, armaments: null };

test('1.09.61: concessions in the Forum go to senators in Rome, several to one if the Senate likes', () => {
  const table = otherBusiness({ concessions: { ...IN_FORUM, armaments: 'julius' }, senators: captives('furius') });
  expect(grantable(table)).toEqual(['mining', 'harbor-fees']);
  expect(() => table.answer('propose', grant('mining', 'furius'))).toThrow();
  carry(table.answer('propose', grant('mining', 'fabius', true)), grant('harbor-fees', 'fabius'));
  expect(holders(table)).toEqual(['fabius', 'fabius', 'julius']);
});

test.each([
  ['defeat', (table) => voteThrough(table, 'no', 'no', 'abstain')],
  ['veto', (table) => table.act(1, 'veto', { with: 'tribune' })],
  ['recipient’s death', (table) => murder(table, 'julius', 'furius')],
])('1.09.61, 1.09.721: a %s locks every concession of the bundle', (_, end) => {
  const table = otherBusiness({ concessions: IN_FORUM, hands: { 1: ['tribune'] } });
  end(move(table.answer('propose', grant('mining', 'fabius', true)), grant('harbor-fees', 'furius')));
  expect(grantable(table)).toEqual(['armaments']);
  expect(holders(table)).toEqual([null, null, null]);
});

test('1.09.13: a bundle that is withdrawn was never tabled', () => {
  const table = otherBusiness({ concessions: IN_FORUM }).answer('propose', grant('mining', 'fabius', true));
  expect(offered(table)).toEqual(['concessions', 'table', 'withdraw']);
  expect(grantable(table.answer('propose', { business: 'withdraw' }))).toHaveLength(3);
});

test('land-commissioner: it can be granted only while a Land Bill is in force', () => {
  const table = otherBusiness({ concessions: { 'land-commissioner': null } });
  expect(grantable(table)).toEqual([]);
  expect(holders(carry(carry(table, landBill(1)), grant('land-commissioner', 'furius')))).toEqual(['furius']);
});

test.each([
  [[], null],
  [[2], 'furius'],
])('land-commissioner: with the Land Bills %j as the Senate closes, its holder is %s', (landBills, holder) => {
  const table = otherBusiness({ concessions: { 'land-commissioner': 'furius' }, board: { landBills } });
  expect(holders(table)).toEqual(['furius']);
  expect(holders(table.answer('propose', { business: 'adjourn' }))).toEqual([holder]);
});

const FLACCUS = {
  factions: [
    ['cornelius', 'fabius'],
    ['julius', '7a'],
    ['aurelius', 'furius'],
  ],
  concessions: { 'land-commissioner': null },
};

test('7a: Flaccus takes the Land Commissioner with no vote, and a motion to grant it lapses', () => {
  const table = move(otherBusiness({ ...FLACCUS, board: { landBills: [2] } }), grant('land-commissioner', 'fabius'));
  table.act(1, 'claim-concession', { concession: 'land-commissioner', senator: '7a' });
  expect(holders(table)).toEqual(['7a']);
  expect(table.told('lapsed')).toHaveLength(1);
});

test('7a: he can take it after a vote on it has failed', () => {
  const table = defeat(otherBusiness({ ...FLACCUS, board: { landBills: [2] } }), grant('land-commissioner', 'fabius'));
  expect(table.decision(1, 'claim-concession')).toBeDefined();
});

test.each([
  ['without a Land Bill', () => otherBusiness(FLACCUS)],
  [
    'from a hand',
    () =>
      otherBusiness({ ...FLACCUS, concessions: {}, hands: { 0: ['land-commissioner'] }, board: { landBills: [2] } }),
  ],
  ['before the prosecutions are over', () => opening({ ...FLACCUS, board: { landBills: [2] } })],
])('7a: he cannot take it %s', (_, table) => {
  expect(table().decision(1, 'claim-concession')).toBeUndefined();
});

test.each([
  [1, 3, [2, 1, -1]],
  [2, 2, [2, 1, -1]],
  [3, 1, [4, 2, -2]],
])(
  '1.09.62, 1.09.622: a Land Bill of type %i lowers Unrest from 4 to %i, and costs nothing yet',
  (bill, unrest, popularity) => {
    const table = otherBusiness({ board: { unrest: 4, treasury: 50 } });
    voteThrough(move(table, landBill(bill)), 'yes', 'yes', split(['fulvius'], ['furius', 'aurelius']));
    expect(table.board).toMatchObject({ unrest, treasury: 50, landBills: [bill] });
    expect(figures(table, 'popularity', 'fabius', 'valerius', 'furius', 'aurelius', 'fulvius')).toEqual([
      ...popularity,
      popularity[2],
      0,
    ]);
    expect(offered(table, 'bill', { business: 'land-bill' })).not.toContain(bill);
  },
);

test.each([
  [
    [2, 3, 3],
    [1, 2, 3],
  ],
  [[1, 2, 2], [3]],
  [
    [3, 3, 3],
    [1, 2],
  ],
])('1.09.62: with %j in force, the types that can be moved are %j', (landBills, open) => {
  expect(offered(otherBusiness({ board: { landBills } }), 'bill', { business: 'land-bill' })).toEqual(open);
});

test('1.09.62: the two sponsors must differ and agree, and can still vote against', () => {
  const table = otherBusiness();
  expect(() => table.answer('propose', landBill(3, 'fabius', 'fabius'))).toThrow('two senators');
  table
    .answer('propose', landBill(3, 'furius', 'julius'))
    .act(2, 'consent', { agree: true })
    .act(1, 'consent', { agree: true });
  expect(figures(voteThrough(table, 'yes', 'yes', 'no'), 'popularity', 'furius', 'julius')).toEqual([2, 2]);
});

test('1.09.14: nobody abstains on a Land Bill, and silence is against it', () => {
  const table = call(move(otherBusiness(), landBill(1)));
  expect(choices(table, 0, 'vote', 'stance')).toEqual(['yes', 'no', 'split']);
  expect(() => table.answer('vote', split(['fabius'], ['valerius']))).toThrow('abstain');
  expect(table.decision(0, 'vote').fallback.stance).toBe('no');
});

test('1.09.62: after a veto the type is spent, and only those who had voted No are the less popular', () => {
  const table = otherBusiness({ hands: { 2: ['tribune'] } });
  declare(call(move(table, landBill(2))), 'yes', 'no').act(2, 'veto', { with: 'tribune' });
  expect(figures(table, 'popularity', 'fabius', 'julius', 'furius')).toEqual([0, -1, 0]);
  expect(offered(table, 'bill', { business: 'land-bill' })).toEqual([1, 3]);
});

const repeal = (bill, sponsor = 'fabius') => ({ business: 'repeal', bill, sponsor });
const repealable = (given) =>
  otherBusiness({ board: { landBills: [1, 2, 3] }, senators: { fabius: { popularity: 6 } }, ...given });

test('1.09.621: a failed repeal costs its sponsor all the same, and is the turn’s only one', () => {
  const table = repealable({ senators: { fabius: { popularity: 3 }, julius: { popularity: 9 } } });
  voteThrough(move(table, repeal(2)), split(['fabius'], ['cornelius', 'valerius']), 'no', 'no').skipTo('propose');
  expect(table.senator('fabius').popularity).toBe(0);
  expect(table.board).toMatchObject({ landBills: [1, 2, 3], unrest: 0 });
  expect(offered(table)).not.toContain('repeal');
});

test.each([
  [2, [1, 3], 2, [3, -1]],
  [3, [1, 2], 3, [0, -2]],
])('1.09.621: repealing a type %i leaves %j and Unrest %i', (bill, landBills, unrest, popularity) => {
  const table = carry(repealable(), repeal(bill));
  expect(table.board).toMatchObject({ landBills, unrest });
  expect(figures(table, 'popularity', 'fabius', 'furius')).toEqual(popularity);
});

test('1.09.621, 30a: a sponsor needs 3 or 6 Popularity, Pompey twice that, and a type I is never repealed', () => {
  const popular = { cornelius: 2, fabius: 3, julius: 5, fulvius: 6, '30a': 9 };
  const table = repealable({
    factions: [['cornelius', 'fabius'], ['julius'], ['fulvius', '30a']],
    senators: Object.fromEntries(Object.entries(popular).map(([id, popularity]) => [id, { popularity }])),
  });
  const sponsors = (bill) => offered(table, 'sponsor', { business: 'repeal', bill });
  expect([1, 2, 3].map(sponsors)).toEqual([[], ['fabius', 'julius', 'fulvius', '30a'], ['fulvius']]);
});

test('1.09.621, 1.09.14: the sponsor of a repeal must vote for it, and silence is for it too', () => {
  const table = call(move(repealable(), repeal(2)));
  expect(() => table.answer('vote', { stance: 'no' })).toThrow();
  expect(() => table.answer('vote', split(['cornelius'], ['fabius', 'valerius']))).toThrow('sponsor');
  expect(declare(table, 'yes').decision(1, 'vote').fallback.stance).toBe('yes');
});

test('1.09.621: a bill can be repealed in the turn that it passed', () => {
  const table = carry(otherBusiness({ senators: { fabius: { popularity: 1 } } }), landBill(2));
  expect(carry(table, repeal(2)).board.landBills).toEqual([]);
});

test.each([
  ['before the first call', (table) => table, 6],
  ['after it', (table) => call(table, 1), 4],
])('1.09.621: when a repeal is vetoed %s, the sponsor’s Popularity follows', (_, proceed, popularity) => {
  const table = proceed(move(repealable({ hands: { 1: ['tribune'] } }), repeal(2))).act(1, 'veto', { with: 'tribune' });
  expect(table.senator('fabius').popularity).toBe(popularity);
});

test('1.09.621: the sponsor pays once, though the first faction to be called is wiped out', () => {
  const table = repealable({ factions: [['cornelius', 'fabius'], ['julius'], ['22a']] });
  murder(call(move(table, repeal(2)), 2, 1, 0), 'fabius', '22a').answer('carry-on', { quit: true });
  expect(table.asked).toEqual(asks(1, 'vote'));
  expect(table.senator('fabius').popularity).toBe(4);
});

const REFORMERS = [
  ['cornelius', 'fabius', 'valerius'],
  ['julius', '25a', '25b'],
  ['fulvius', '23a'],
];
const GRACCHUS = { with: '25a/free-land-bill', suspend: false };

test('25a, 25b: each Gracchus can move one Land Bill a turn, and nothing else', () => {
  const table = otherBusiness({ factions: REFORMERS }).act(1, 'tribune', GRACCHUS);
  expect(offered(table)).toEqual(['land-bill', 'withdraw']);
  expect(carry(table, landBill(2)).board.landBills).toEqual([2]);
  expect(choices(table, 1, 'tribune', 'with')).toEqual(['25b/free-land-bill']);
  expect(move(table, levy()).decision(1, 'veto')).toBeUndefined();
});

test('25a: he waits for the other business', () => {
  const table = otherBusiness({ factions: REFORMERS, provinces: ['sicilia'] });
  expect(table.decision(1, 'tribune')).toBeUndefined();
});

test('23a: Laenas can veto one Land Bill a turn, but not a repeal', () => {
  const table = move(repealable({ factions: REFORMERS }), repeal(2));
  expect(table.decision(2, 'veto')).toBeUndefined();
  move(voteThrough(table, 'yes', 'yes', 'yes'), landBill(2)).act(2, 'veto', { with: '23a/free-land-bill-veto' });
  expect(table.told('vetoed')).toHaveLength(1);
  expect(move(table, landBill(3)).decision(2, 'veto')).toBeUndefined();
});

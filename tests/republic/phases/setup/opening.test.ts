import { expect, test } from 'vitest';
import { FAMILY_IDS } from '../../../../src/games/republic/data/cards/ids.ts';
import { range } from '../../../../src/kernel/lists.ts';
import { position } from '../../position.ts';
import { dealt, finishSetup } from './support.ts';

const SET_A = [
  'sicilia',
  'sardinia-et-corsica',
  'hispania-citerior',
  'hispania-ulterior',
  'illyricum',
  'gallia-cisalpina',
];
const SET_B = ['macedonia', 'africa', 'gallia-narbonensis', 'cilicia-et-cyprus', 'asia'];

/** Setup from that stage on, with Cornelius as Rome Consul. */
const settingUp = (stage, given) =>
  position({
    phase: 'setup',
    steps: [{ type: 'setup', stage, queue: [0, 1, 2], provinces: [] }],
    senators: { cornelius: { office: 'rome-consul', influence: 10 } },
    ...given,
  });

/** Faces that leave that many cards in their order. */
const unshuffled = (cards) => range(cards - 1).map((done) => cards - done);

test('3.01.7: each player in HRAO order must name one of his own senators as leader', () => {
  const match = dealt('early', 4);
  const { senators } = match.view(null).board;
  const first = senators.find(({ office }) => office).seat;
  const rival = senators.find(({ seat }) => seat !== first).id;
  for (const senator of [null, rival])
    expect(() => match.act(first, { type: 'name-leader', senator })).toThrow('takes');
  const named = finishSetup(match).filter(({ type }) => type === 'leader-named');
  expect(named.slice(0, 4).map(({ seat }) => seat)).toEqual(range(4).map((step) => (first + step) % 4));
});

test.each([
  ['3.01.8', 'early', 6, [], [], 0],
  ['3.01.8', 'alternative', 6, [], [], 0],
  ['3.02.4', 'middle', 6, [], SET_A, 6],
  ['3.02.4', 'middle-late', 4, [], SET_A, 4],
  ['3.03.4', 'late', 3, SET_A, SET_B, 6],
  ['3.03.4', 'late', 6, SET_A, SET_B, 11],
])('%s: the provinces of %s for %i', (_, scenario, seats, developed, undeveloped, governed) => {
  const match = dealt(scenario, seats);
  const events = finishSetup(match);
  const { provinces } = match.view(null).board;
  expect(provinces.filter((one) => one.developed).map(({ id }) => id)).toEqual(developed);
  expect(provinces.filter((one) => !one.developed).map(({ id }) => id)).toEqual(undeveloped);
  const governors = events.filter(({ cause }) => cause === 'appointment').map(({ senator }) => senator);
  expect(new Set(governors).size).toBe(governed);
});

test('3.02.4: a player picks the governor and his term, and may send his leader but not the Consul', () => {
  const table = settingUp('deal-provinces', { options: { scenario: 'middle' }, dice: unshuffled(6) });
  const place = (province, senator, term) => table.answer('place-governor', { province, senator, term });
  expect(() => place('gallia-cisalpina', 'cornelius', 2)).toThrow('cornelius');
  expect(() => place('gallia-cisalpina', 'fabius', 4)).toThrow('1 to 3');
  expect(() => place('sicilia', 'fabius', 2)).toThrow('sicilia');
  place('gallia-cisalpina', 'fabius', 2);
  place('hispania-citerior', 'julius', 3);
  expect(table.board.provinces.filter(({ governor }) => governor)).toMatchObject([
    { governor: 'julius', term: 3, garrison: { legions: 0 } },
    { governor: 'fabius', term: 2, garrison: { legions: 0 } },
  ]);
  expect(table.senator('julius')).toMatchObject({ place: 'province', corrupt: false, leader: true });
});

const late = (seats, dice) =>
  settingUp('deal-provinces', {
    options: { scenario: 'late' },
    factions: range(seats).map((seat) => FAMILY_IDS.slice(5 * seat, 5 * seat + 5)),
    dice: [...unshuffled(6), ...dice, ...unshuffled(5)],
  });

const governorsBySeat = ({ board }) =>
  range(board.seats).map((seat) => board.senators.filter((one) => one.seat === seat && one.place !== 'rome').length);

test('3.03.4: three players govern one province of each set, with a different senator for each', () => {
  const table = late(3, []).answer('place-governor', { province: 'africa', senator: 'fabius', term: 1 });
  const again = { province: 'gallia-cisalpina', senator: 'fabius', term: 1 };
  expect(() => table.answer('place-governor', again)).toThrow('fabius');
  expect(governorsBySeat(table.skipTo())).toEqual([2, 2, 2]);
  const vacant = table.board.provinces.filter(({ governor }) => !governor);
  expect(vacant.map(({ developed }) => developed)).toEqual([true, true, true, false, false]);
});

test('3.03.4: of six players, the lowest in a dice-off goes without a second province', () => {
  const table = late(6, [4, 4, 2, 2, 5, 6, 1, 3, 3, 3, 4, 5, 3, 4, 1, 2]).skipTo();
  expect(governorsBySeat(table)).toEqual([2, 2, 2, 1, 2, 2]);
});

test('3.01.9: a statesman played on the Consul keeps the office, the leadership and the higher Influence', () => {
  const table = settingUp('plays', { hands: { 0: ['1a'] } }).answer('play-card', { card: '1a' });
  expect(table.senator('1a')).toMatchObject({ office: 'rome-consul', leader: true, influence: 10 });
});

test('3.01.9: a statesman takes over his family’s province, and one who enters alone does not lead', () => {
  const table = settingUp('plays', { hands: { 0: ['2a', '22a'] }, provinces: [{ id: 'sicilia', governor: 'fabius' }] });
  table.answer('play-card', { card: '2a' }).answer('play-card', { card: '22a' });
  expect(table.board.provinces[0].governor).toBe('2a');
  expect(table.senator('22a')).toMatchObject({ seat: 0, leader: false });
  expect(table.halted).toBe(true);
});

test('3.01.9: opening plays go once round in HRAO order, with no trading, refill or Land Commissioner', () => {
  const hands = { 0: ['tribune'], 1: ['mining', 'land-commissioner'], 2: ['tribune'] };
  const table = settingUp('plays', { hands, senators: { julius: { office: 'rome-consul' } }, drawPile: ['assassin'] });
  expect(table.decision(1, 'offer-cards')).toBeUndefined();
  expect(() => table.act(1, 'play-card', { card: 'land-commissioner', senator: 'julius' })).toThrow('Land Bill');
  table.act(1, 'play-card', { card: 'mining', senator: 'manlius' });
  for (const seat of [1, 2, 0]) table.act(seat, 'play-card', { card: null });
  expect(table.halted).toBe(true);
  expect(table.board.concessions).toMatchObject([{ id: 'mining', holder: 'manlius' }]);
  expect(table.view(null).handSizes).toEqual([1, 1, 1]);
});

test('3.01: the first turn draws its mortality chit', () => {
  const events = finishSetup(dealt('early', 3));
  expect(events.filter(({ type }) => type === 'chits-drawn')).toMatchObject([{ cause: 'mortality' }]);
});

import { expect, test } from 'vitest';
import { otherBusiness } from '../phases/senate/sitting.ts';
import { position } from '../position.ts';
import { attempt, compare, isTold } from './compare.ts';

const claudius = (abilities, more) => ({ senators: { claudius: { abilities, ...more } } });
const seated = (statesman) => ({ factions: [['cornelius', 'fabius'], ['julius', statesman], ['furius']] });

// Claudius strikes at Furius. The first die decides the kill, which takes 5, and the last the capture.
test.each([
  ['assassinator', 'ides', 'claudius', [4, 3], [false, true], [true, false]],
  ['assassinator', 'standard', 'claudius', [4], [false, false], [true, false]],
  ['lucky', 'ides', 'furius', [5, 4], [true, false], [false, true]],
  ['lucky', 'standard', 'furius', [5], [true, false], [false, false]],
])('%s: it moves every die under the %s rule, and adds none', (id, assassination, holder, dice, plain, able) => {
  const play = (abilities) =>
    otherBusiness({ options: { assassination }, senators: { [holder]: { abilities } }, dice }).act(1, 'assassinate', {
      assassin: 'claudius',
      target: 'furius',
      cards: 0,
    });
  const read = (table) => table.told('assassination-ended').flatMap(({ killed, caught }) => [killed, caught]);
  compare({ id, play, read, plain, able });
});

/** The accused appeals with as many dice as he may, each a 4. */
function appeal(accused, { senators, ...given }) {
  const table = position({
    phase: 'senate',
    stage: 'prosecutions',
    session: { done: ['consuls', 'censor'] },
    senators: { cornelius: { office: 'censor' }, [accused]: { major: true, popularity: -1, ...senators?.[accused] } },
    dice: [4, 4, 4],
    ...given,
  });
  table.answer('propose', { business: 'prosecution', accused, charge: 'office', prosecutor: 'fabius' });
  attempt(table, 0, 'consent', { agree: true }).skipTo('appeal');
  return table.answer('appeal', { dice: table.decision(1, 'appeal').fields[0].options.at(-1).value });
}
const appealRoll = (table) => table.told('rolled').find(({ cause }) => cause === 'appeal').total;

test.each([
  ['beady-eyed', 4],
  ['cross-eyed', 1],
  ['mob-orator', 11],
])('%s: an appeal of 7 becomes %i', (id, able) => {
  compare({ id, play: (abilities) => appeal('claudius', claudius(abilities)), read: appealRoll, plain: 7, able });
});

test('21a: Glaucia can appeal with three dice', () => {
  expect(appealRoll(appeal('21a', seated('21a')))).toBe(11);
});

const LEVY = { business: 'raise', legions: 1, fleets: 0 };
const BILL = { business: 'land-bill', bill: 1, sponsor: 'cornelius', cosponsor: 'fabius' };
const agree = (table) => {
  while (table.asked.some(({ type }) => type === 'consent')) table.answer('consent', { agree: true });
  return table;
};
const tabled = (motion, given) => agree(otherBusiness(given).answer('propose', motion));
const vetoes = (table) => table.told('vetoed').length;
const vetoing = (motion, given) => attempt(tabled(motion, given), 1, 'veto').skipTo('propose', 'call-factions');

test.each([
  ['free-tribune', LEVY],
  ['free-land-bill-veto', BILL],
])('%s: he vetoes with no card, once a turn', (id, motion) => {
  const play = (abilities) => vetoing(motion, claudius(abilities));
  compare({ id, play, read: vetoes, plain: 0, able: 1 });
  const table = agree(play([id]).answer('propose', { ...BILL, bill: 2 }));
  expect(table.told('tabled')).toHaveLength(2);
  expect(table.decision(1, 'veto')).toBeUndefined();
});

test('free-land-bill-veto: it reaches no other motion, not even a repeal', () => {
  const given = { ...claudius(['free-land-bill-veto']), board: { landBills: [2] } };
  const repeal = { business: 'repeal', bill: 2, sponsor: 'cornelius' };
  const popular = { ...given, senators: { ...given.senators, cornelius: { popularity: 5 } } };
  expect([vetoes(vetoing(LEVY, given)), vetoes(vetoing(repeal, popular))]).toEqual([0, 0]);
});

test.each([
  ['22a', LEVY, 1],
  ['22b', LEVY, 1],
  ['28a', LEVY, 1],
  ['23a', BILL, 1],
  ['23a', LEVY, 0],
  ['25a', BILL, 0],
])('%s: against %j he has %i free veto', (id, motion, count) => {
  expect(vetoes(vetoing(motion, seated(id)))).toBe(count);
});

const takingTheFloor = (given) => attempt(otherBusiness(given), 1, 'tribune');
const proposer = (table) => table.asked.find(({ type }) => type === 'propose').seat;

test.each(['free-tribune', 'free-land-bill'])('%s: he takes the floor with no card', (id) => {
  compare({ id, play: (abilities) => takingTheFloor(claudius(abilities)), read: proposer, plain: 0, able: 1 });
});

test.each([
  ['free-land-bill', claudius(['free-land-bill'])],
  ['25a', seated('25a')],
  ['25b', seated('25b')],
])('%s: his free proposal is a Land Bill, which he need not sponsor', (_, given) => {
  const table = takingTheFloor(given);
  expect(() => table.act(1, 'propose', LEVY)).toThrow(/business/);
  expect(agree(table.act(1, 'propose', BILL)).told('tabled')).toMatchObject([{ business: { kind: 'land-bill' } }]);
});

/** The third faction has vetoed a levy with a Tribune card. */
const vetoed = (given, dice) =>
  tabled(LEVY, { hands: { 2: ['tribune'] }, ...given })
    .roll(dice)
    .act(2, 'veto', { with: 'tribune' });

test('free-graft: he pays off a Tribune from his own purse', () => {
  const play = (abilities) =>
    attempt(attempt(vetoed(claudius(abilities, { talents: 5 }), [3]), 1, 'graft'), 1, 'pay-graft', { pay: true });
  const read = (table) => [vetoes(table), table.senator('claudius').talents];
  compare({ id: 'free-graft', play, read, plain: [1, 5], able: [0, 2] });
});

test('free-tribune-murder: he kills a Tribune, at the cost of his own Popularity', () => {
  const play = (abilities) => attempt(vetoed(claudius(abilities), [4]), 1, 'murder-tribune');
  const read = (table) => [vetoes(table), table.senator('claudius').popularity];
  compare({ id: 'free-tribune-murder', play, read, plain: [1, 0], able: [0, -4] });
});

test('free-mob-violence: he raises a mob of a die and his own Oratory against a Tribune’s killer', () => {
  function play(abilities) {
    const senators = { claudius: { abilities }, fabius: { abilities: ['free-tribune-murder'] } };
    return attempt(attempt(vetoed({ senators }, [1, 1, 34, 33, 32, 3]), 0, 'murder-tribune'), 1, 'incite-mob');
  }
  const read = (table) => table.told('died').map(({ senator }) => senator);
  compare({ id: 'free-mob-violence', play, read, plain: [], able: ['valerius'] });
});

test('free-graft: he must be in Rome', () => {
  const table = vetoed({ ...claudius(['free-graft']), provinces: [{ id: 'sicilia', governor: 'claudius' }] }, []);
  expect(vetoes(table)).toBe(1);
});

test('free-tribune: it works from abroad', () => {
  expect(
    vetoes(vetoing(LEVY, { ...claudius(['free-tribune']), provinces: [{ id: 'sicilia', governor: 'claudius' }] })),
  ).toBe(1);
});

const claiming = (given) => attempt(otherBusiness(given), 1, 'claim-concession');
const holderOf = (id) => (table) => table.board.concessions.find((concession) => concession.id === id)?.holder ?? null;

test.each([
  ['the Forum', { concessions: { mining: null } }],
  ['the draw pile', { drawPile: ['mining'] }],
  ['a hand', { hands: { 2: ['mining'] } }],
])('claim-concession: he takes it from %s', (_, given) => {
  const play = (abilities) => claiming({ ...given, ...claudius(abilities) });
  compare({ id: 'claim-concession', target: 'mining', play, read: holderOf('mining'), plain: null, able: 'claudius' });
  const { drawPile, factions } = play([{ id: 'claim-concession', target: 'mining' }]).state;
  expect([drawPile, factions[2].hand]).toEqual([[], []]);
});

test.each([
  ['from a senator', 'mining', { concessions: { mining: 'furius' } }],
  [
    'while it is destroyed',
    'mining',
    { board: { concessions: [{ id: 'mining', holder: null, destroyed: true, corrupt: false }] } },
  ],
  ['without its Land Bill', 'land-commissioner', {}],
  ['before the prosecutions', 'mining', { stage: 'consuls', session: { done: [] } }],
])('claim-concession: he cannot take it %s', (_, target, given) => {
  const table = claiming({ ...given, ...claudius([{ id: 'claim-concession', target }]) });
  expect(isTold(table, 'claim-concession')).toBe(false);
});

test.each([
  ['the Forum', { concessions: { 'land-commissioner': null }, board: { landBills: [2] } }, '7a'],
  ['a hand', { hands: { 2: ['land-commissioner'] }, board: { landBills: [2] } }, null],
  ['the Forum, with no Land Bill', { concessions: { 'land-commissioner': null } }, null],
])('7a: whether Flaccus can take the Land Commissioner from %s', (_, given, holder) => {
  expect(holderOf('land-commissioner')(claiming({ ...given, ...seated('7a') }))).toBe(holder);
});

test('free-tribune: a new turn renews it, and not a power that is once a game', () => {
  const table = position({
    phase: 'revolution',
    goOn: true,
    ...claudius(['free-tribune', 'demagogue', { id: 'claim-concession', target: 'mining' }]),
    edit({ board }) {
      for (const ability of board.senators.flatMap(({ abilities }) => abilities)) ability.uses = 1;
    },
    dice: [34],
  });
  expect(table.senator('claudius').abilities.map(({ uses }) => uses)).toEqual([0, 1, 1]);
});

import { expect, test } from 'vitest';
import { misses, position } from '../../position.ts';
import {
  afterConsuls,
  asks,
  CARD,
  call,
  captives,
  carry,
  charge,
  choices,
  declare,
  defeat,
  dispatch,
  landBill,
  levy,
  move,
  murder,
  nominees,
  offered,
  opening,
  otherBusiness,
  prosecutions,
  split,
  voteThrough,
} from './sitting.ts';

const NOMINATE = { business: 'consul-for-life', nominee: 'fabius' };
const GREAT = { senators: { fabius: { influence: 21 }, claudius: { influence: 20, major: true } } };
const holder = (table) => table.board.consulForLife?.senator;

test('1.09.82, 1.09.821: a nominee of 21 Influence adds it to his vote, and wins a title without rank', () => {
  const table = otherBusiness(GREAT);
  expect(nominees(table, 'consul-for-life')).toEqual(['fabius']);
  voteThrough(move(table, NOMINATE), 'yes', 'no', 'no');
  expect(table.told('counted')).toMatchObject([{ yes: 28, no: 16 }]);
  expect(holder(table)).toBe('fabius');
  expect(move(table, levy()).told('tabled').at(-1).mover).toBe('cornelius');
});

test.each([
  ['before the Consuls are elected', () => opening(GREAT), false],
  ['before the Censor is', () => afterConsuls(GREAT), true],
  ['during the prosecutions', () => prosecutions(GREAT), false],
  ['while a province is vacant', () => otherBusiness({ ...GREAT, provinces: ['sicilia'] }), true],
  ['after it has failed', () => defeat(otherBusiness(GREAT), NOMINATE), false],
  [
    'while there is one',
    () => otherBusiness({ ...GREAT, board: { consulForLife: { senator: 'cornelius', contenders: [] } } }),
    false,
  ],
])('1.09.821: whether it can be moved %s', (_, table, open) => {
  expect(offered(table()).includes('consul-for-life')).toBe(open);
});

test('1.09.821: a Tribune can move it while the Consuls consider a Dictator', () => {
  const table = afterConsuls({ ...GREAT, wars: ['punic-1'], hands: { 0: ['tribune'] } }).act(0, 'tribune', CARD);
  expect(offered(table)).toEqual(['consul-for-life', 'withdraw']);
  expect(defeat(table, NOMINATE).asked.map(({ type }) => type)).toEqual(['name-dictator', 'name-dictator']);
});

test('1.09.821, 1.09.721: his rivals are asked before the last declaration, and his murder ends the matter for the turn', () => {
  const table = otherBusiness({ senators: { ...GREAT.senators, valerius: { influence: 25 } } });
  declare(call(move(table, NOMINATE), 1, 2, 0), 'no', 'no');
  expect(table.asked).toEqual([...asks(1, 'pass'), ...asks(2, 'pass')]);
  murder(table.act(2, 'pass'), 'claudius', 'fabius');
  expect(table.told('lapsed')).toHaveLength(1);
  expect(offered(table)).not.toContain('consul-for-life');
});

/** Furius is made Censor, and so reaches 35. */
const promoted = (given) =>
  afterConsuls({ ...given, senators: { furius: { influence: 30, priorConsul: true } } })
    .skipTo('propose')
    .answer('propose', { business: 'install', post: 'censor' });

test('1.09.822: a Censor who reaches 35 is Consul for Life before any assassin can act', () => {
  const table = promoted({ stops: { 1: ['idle'] } });
  expect(holder(table)).toBe('furius');
  expect(choices(table, 0, 'assassinate', 'target')).not.toContain('furius');
});

test('military-reforms: Influence no longer gives the title, though a vote still can', () => {
  const table = promoted({ laws: ['military-reforms'] });
  expect(table.senator('furius').influence).toBe(35);
  expect(holder(table)).toBeUndefined();
  expect(holder(carry(table, { ...NOMINATE, nominee: 'furius' }))).toBe('furius');
});

test('military-reforms: a Consul for Life keeps his title', () => {
  const table = promoted({ hands: { 2: ['military-reforms'] } }).act(2, 'play-law', { law: 'military-reforms' });
  expect(holder(table)).toBe('furius');
});

test('1.09.822: he must be in Rome', () => {
  const table = otherBusiness({
    senators: { furius: { influence: 35 } },
    provinces: [{ id: 'sicilia', governor: 'furius' }],
  });
  expect(holder(table)).toBeUndefined();
  expect(holder(carry(table, { business: 'governors', province: 'sicilia', nominee: 'fabius', more: false }))).toBe(
    'furius',
  );
});

test.each([
  ['the greater Influence', { fabius: 35, furius: 36 }, [], 'furius'],
  ['the faction with more', { fabius: 35, furius: 35 }, [], 'fabius'],
  ['the dice', { fabius: 35, furius: 35, aurelius: 6 }, [1, 1, 2, 2], 'furius'],
])('1.09.822: between two who qualify, it goes by %s', (_, influences, dice, winner) => {
  const senators = Object.fromEntries(Object.entries(influences).map(([id, influence]) => [id, { influence }]));
  expect(holder(otherBusiness({ senators, dice }))).toBe(winner);
});

test.each([
  ['an elected holder', { influence: 21 }, [], 'furius'],
  ['a lesser automatic one', { influence: 35 }, ['fabius'], 'furius'],
  ['a greater one', { influence: 40 }, ['fabius'], 'fabius'],
])('1.09.822: when another qualifies against %s, the title is settled again', (_, fabius, contenders, winner) => {
  const senators = { fabius, furius: { influence: 31, priorConsul: true } };
  expect(holder(afterConsuls({ senators, board: { consulForLife: { senator: 'fabius', contenders } } }))).toBe(winner);
});

const CONTESTED = () => ({ consulForLife: { senator: 'cornelius', contenders: ['cornelius', 'julius'] } });

test('1.09.822: one who qualified and then comes home from a war with more takes the title, and wins', () => {
  const table = otherBusiness({
    senators: { cornelius: { influence: 36 }, julius: { influence: 35 } },
    wars: ['gallic-1'],
    reserve: { legions: 20 },
    goOn: true,
  });
  carry(table, dispatch('julius', 'gallic-1', { legions: 20 }));
  table.roll(6, 6, 6, misses(4)).skipTo('victor-returns');
  expect([table.senator('julius').influence, holder(table)]).toEqual([40, 'cornelius']);
  expect(table.skipTo().outcome).toEqual({ ending: 'consul-for-life', winners: [1] });
});

/** Both have qualified, and Cornelius holds the title. Ten talents for the State buy 1 Influence. */
function giving(senators, dice = []) {
  const all = { ...senators, cornelius: { influence: 36, ...senators.cornelius } };
  return position({ phase: 'revenue', stage: 'contributions', senators: all, board: CONTESTED(), dice });
}

test.each([
  ['overtakes the holder', 36, { claudius: { influence: 0 } }, [], 'julius'],
  ['draws level, with the lesser faction', 35, {}, [], 'cornelius'],
  ['draws level, with the greater faction', 35, { claudius: { influence: 9 } }, [], 'julius'],
  ['draws level in both, and wins the dice', 35, { claudius: { influence: 6 } }, [1, 1, 6, 6], 'julius'],
])('1.09.822: the title is settled again when a rival in Rome %s', (_, influence, others, dice, winner) => {
  const table = giving({ julius: { influence, talents: 10 }, ...others }, dice);
  table.answer('contribute', { talents: { julius: 10 } }).skipTo();
  expect([holder(table), table.unrolled]).toEqual([winner, []]);
});

test('1.09.822: more Influence never costs the holder his title, though a greater man is away', () => {
  const table = giving({ cornelius: { talents: 10 }, julius: { influence: 40, place: 'army' } });
  table.answer('contribute', { talents: { cornelius: 10 } });
  expect([table.senator('cornelius').influence, holder(table)]).toEqual([37, 'cornelius']);
});

test('1.09.822: a holder who falls behind in Rome loses the title, even to one who is away', () => {
  const table = otherBusiness({
    senators: { cornelius: { influence: 35 }, julius: { influence: 35, place: 'army' } },
    board: CONTESTED(),
  });
  voteThrough(move(table, levy()), 'yes', 'no', 'no').answer('unanimous-defeat', { stepDown: false });
  expect([table.senator('cornelius').influence, holder(table)]).toEqual([34, 'julius']);
});

const TITLE = { consulForLife: { senator: 'furius', contenders: [] } };
/** The third faction has the title. */
const ruled = (given) => otherBusiness({ board: structuredClone(TITLE), ...given });

test('1.09.823: his owner presides and votes for every faction, with each one’s own money', () => {
  const table = call(move(ruled({ senators: { julius: { talents: 2 } } }), levy()));
  const asked = [];
  for (const answer of ['no', split(['julius'], [], { julius: 2 }), 'yes']) {
    asked.push([table.asked, table.view(2).faction]);
    declare(table, answer);
  }
  expect(asked).toEqual([0, 1, 2].map((faction) => [asks(2, 'vote'), faction]));
  expect(table.told('counted')).toMatchObject([{ yes: 13, no: 7 }]);
});

test('1.09.823: he sees the other hands, and nobody can play from them', () => {
  const table = move(ruled({ hands: { 1: ['tribune', 'vatinian-law', 'assassin'] } }), levy());
  expect(table.view(2).seenHands).toContainEqual({ seat: 1, hand: ['tribune', 'vatinian-law', 'assassin'] });
  expect(table.view(0).seenHands).toEqual([]);
  expect(
    [1, 2].flatMap((seat) => ['veto', 'tribune', 'play-law', 'vote'].filter((type) => table.decision(seat, type))),
  ).toEqual([]);
  expect(choices(table, 1, 'assassinate', 'cards')).toEqual([0, 0]);
});

test('1.09.823: he has the use of the other factions’ statesmen', () => {
  const table = move(ruled({ factions: [['cornelius'], ['julius', '22a'], ['furius']] }), levy());
  expect(table.decision(1, 'veto')).toBeUndefined();
  expect(choices(table, 2, 'veto', 'with')).toEqual(['22a/free-tribune']);
});

test('1.09.823: a faction that he speaks for cannot ransom a rival for the title', () => {
  const table = ruled({ senators: { fabius: { influence: 35, talents: 70, ...captives('fabius').fabius } } });
  expect(table.decision(0, 'ransom')).toBeUndefined();
});

test('1.09.823: he can call the other factions’ veterans away from a rebel', () => {
  const table = ruled({ revolt: { primary: 'manlius', veterans: [1] }, allegiances: { 1: 'fabius' } });
  expect(choices(table, 2, 'call-veterans', 'veterans')).toEqual([1]);
});

test('1.09.823: outside the Senate he sees and decides nothing for the others', () => {
  const table = position({
    phase: 'revenue',
    board: structuredClone(TITLE),
    hands: { 1: ['tribune'] },
    senators: { julius: { talents: 3 } },
  });
  expect(table.view(2).seenHands).toEqual([]);
  expect(table.asked.map(({ seat }) => seat)).toContain(1);
});

test.each([
  [true, -1],
  [false, 0],
])('1.09.823: a No on a Land Bill needs the owner to agree (%s)', (agree, popularity) => {
  const table = declare(call(move(ruled(), landBill(1)), 1), 'no');
  expect(table.asked).toEqual(asks(1, 'consent'));
  expect(table.answer('consent', { agree }).senator('julius').popularity).toBe(popularity);
});

const PLOT = { assassin: 'claudius', target: 'fabius', cards: 0 };

test('1.09.823: an attempt needs both him and the owner, and the defender plays his own bodyguards', () => {
  const table = ruled({ hands: { 0: ['secret-bodyguard'] } });
  expect(choices(table, 2, 'assassinate', 'assassin')).toEqual(['fulvius', 'furius', 'aurelius']);
  table
    .act(1, 'assassinate', PLOT)
    .roll(5, 6, 6)
    .act(2, 'consent', { agree: true })
    .act(0, 'play-bodyguards', { cards: 1 });
  expect(table.told('assassination-ended')).toMatchObject([{ killed: false }]);
});

test('1.09.823: his death ends his control at once, and an attempt that he forbade was never made', () => {
  const table = prosecutions({ board: structuredClone(TITLE), senators: { furius: { major: true } } });
  table.act(1, 'assassinate', PLOT).act(2, 'consent', { agree: false });
  expect(table.decision(1, 'assassinate')).toBeUndefined();
  carry(table, charge('furius', 'major', 'aurelius'));
  expect(table.asked).toEqual(asks(0, 'propose'));
  expect(choices(table, 1, 'assassinate', 'target')).toContain('fabius');
});

test('1.09.823: the Primary Rebel’s faction votes and strikes for itself, but not at him', () => {
  const table = call(move(ruled({ revolt: { primary: 'manlius', legions: 2 }, hands: { 1: ['tribune'] } }), levy()), 1);
  expect(table.asked).toEqual(asks(1, 'vote'));
  expect(table.view(2).seenHands.map(({ seat }) => seat)).toEqual([0]);
  expect(choices(table, 1, 'assassinate', 'target')).not.toContain('furius');
  expect(murder(table, 'claudius', 'aurelius').senator('aurelius')).toBeUndefined();
});

test('1.09.823: it is he who is asked when a senator of a faction that he speaks for is charged', () => {
  const table = prosecutions({
    board: { consulForLife: { senator: 'cornelius', contenders: [] } },
    revolt: { primary: 'aurelius', legions: 2 },
    senators: { claudius: { major: true } },
  });
  expect(table.answer('propose', charge('claudius')).asked).toEqual(asks(0, 'pass'));
});

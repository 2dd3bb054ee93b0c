import { expect, test } from 'vitest';
import {
  afterConsuls,
  agenda,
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
  levy,
  move,
  murder,
  offered,
  opening,
  otherBusiness,
  prosecutions,
  units,
  voteThrough,
} from './sitting.ts';

const VETO = { with: 'tribune' };
const SUSPEND = { with: 'tribune', suspend: true };
const hand = (table, seat) => table.view(seat).own.hand;
const holding = (given) => otherBusiness({ hands: { 1: ['tribune'] }, ...given });

test('tribune, 1.09.15, 1.09.151: it makes one motion ahead of the chair, who still calls the factions', () => {
  const table = holding().act(1, 'tribune', CARD);
  expect(table.asked).toEqual(asks(1, 'propose'));
  expect(offered(table)).not.toContain('adjourn');
  expect(move(table, levy()).asked).toEqual(asks(0, 'call-factions'));
  expect(voteThrough(table, 'no', 'yes', 'yes').asked).toEqual(asks(0, 'propose'));
  expect(table.board).toMatchObject({ discards: ['tribune'], reserve: { legions: 1 } });
});

test('tribune: a faction with nobody in Rome can use one', () => {
  const table = holding({ senators: captives('julius', 'claudius', 'manlius') }).act(1, 'tribune', CARD);
  expect(move(table, levy()).told('tabled')).toMatchObject([{ mover: null }]);
});

test('1.09.151: a Tribune’s motion cannot be pushed aside, but can be vetoed', () => {
  const table = holding({ hands: { 1: ['tribune'], 2: ['tribune'] } }).act(1, 'tribune', CARD);
  expect(table.decision(2, 'tribune')).toBeUndefined();
  expect(move(table, levy()).act(2, 'veto', VETO).told('vetoed')).toHaveLength(1);
});

test('1.09.15, 1.04.8: Tribunes offered together go to a dice-off, and the loser keeps his and is asked again', () => {
  const table = holding({ hands: { 1: ['tribune'], 2: ['tribune'] }, stops: { 2: ['idle'] } });
  table.act(1, 'tribune', CARD).roll(2, 2, 3, 3).act(2, 'tribune', CARD);
  expect(table.told('tribune-used')).toMatchObject([{ seat: 2 }]);
  expect(hand(table, 1)).toEqual(['tribune']);
  expect(table.asked).toEqual(asks(1, 'pass'));
});

test('1.09.152: a veto ends the vote whatever the count, and bars the motion', () => {
  const table = declare(call(move(holding(), levy()), 0, 2, 1), 'yes', 'yes').act(1, 'veto', VETO);
  expect(table.board.reserve.legions).toBe(0);
  expect(() => table.answer('propose', levy())).toThrow('already rejected');
});

test('1.09.152: a faction that has declared cannot veto', () => {
  const table = declare(call(move(holding(), levy())), 'yes');
  expect(table.decision(1, 'veto')).toBeDefined();
  expect(declare(table, 'no').decision(1, 'veto')).toBeUndefined();
});

const DICTATOR = {
  hands: { 1: ['tribune'], 2: ['tribune'] },
  senators: { fabius: { office: 'dictator' }, claudius: { major: true } },
};

test.each([
  ['a Dictator’s motion', () => move(otherBusiness(DICTATOR), levy()), false],
  [
    'last turn’s Dictator’s Consuls',
    () => move(opening(DICTATOR), { business: 'consuls', nominees: ['valerius', 'furius'] }),
    false,
  ],
  [
    'a Consul for Life',
    () =>
      move(holding({ senators: { fabius: { influence: 21 } } }), { business: 'consul-for-life', nominee: 'fabius' }),
    false,
  ],
  ['a Tribune’s motion under a Dictator', () => move(otherBusiness(DICTATOR).act(2, 'tribune', CARD), levy()), true],
  ['a prosecution under a Dictator', () => move(prosecutions(DICTATOR), charge('claudius')), true],
])('1.09.152: whether %s can be vetoed', (_, table, open) => {
  expect(table().decision(1, 'veto') !== undefined).toBe(open);
});

test('1.09.15: one claim at a time reserves the next motion, and is lost if nothing is moved', () => {
  const table = move(holding({ hands: { 1: ['tribune'], 2: ['tribune'] } }), levy()).act(1, 'tribune', CARD);
  expect(table.decision(2, 'tribune')).toBeUndefined();
  expect(voteThrough(table, 'yes', 'yes', 'yes').asked).toEqual(asks(1, 'propose'));
  expect(table.answer('propose', { business: 'withdraw' }).asked).toEqual(asks(0, 'propose'));
  expect(hand(table, 1)).toEqual([]);
});

test('1.09.15: a claim waits out the naming of a Dictator and an unopposed Censor', () => {
  const table = opening({ hands: { 1: ['tribune'] }, wars: ['punic-1'] });
  move(table, { business: 'consuls', nominees: ['fabius', 'valerius'] }).act(1, 'tribune', CARD);
  voteThrough(table, 'yes', 'yes', 'yes').answer('name-rome-consul', { senator: 'fabius' });
  table.answer('name-dictator', { senator: 'cornelius' }).answer('name-master-of-horse', { senator: 'furius' });
  expect(table.senator('julius').office).toBe('censor');
  expect(agenda(table)).toBe('other');
  expect(table.asked).toEqual(asks(1, 'propose'));
});

test('1.09.15: a Tribune whom a murder leaves with nothing to move is given back', () => {
  const table = afterConsuls({
    hands: { 1: ['tribune'] },
    senators: { fabius: { priorConsul: true }, furius: { priorConsul: true } },
  });
  murder(table.act(1, 'tribune', CARD), 'valerius', 'furius');
  expect(table.senator('fabius').office).toBe('censor');
  expect(hand(table, 1)).toEqual(['tribune']);
});

const MARCH = dispatch('cornelius', 'gallic-1', { legions: 6 });
const marching = (given) =>
  holding({ wars: ['gallic-1'], reserve: { legions: 6 }, senators: { julius: { office: null } }, ...given });
const afterYes = (table) => declare(call(move(table, MARCH)), 'yes');

test('1.09.642: a suspended motion that has become illegal falls, at no cost to the chair', () => {
  const table = afterYes(marching()).act(1, 'tribune', SUSPEND);
  carry(table, { business: 'scrap', ...units({ legions: 2 }) });
  expect(table.told('lapsed')).toMatchObject([{ business: { kind: 'troops' } }]);
  expect(table.senator('cornelius').influence).toBe(5);
  expect(table.asked).toEqual(asks(0, 'propose'));
  expect(carry(table, { ...MARCH, legions: 4 }).senator('cornelius').place).toBe('army');
});

test('1.09.642: a suspended vote resumes as it stood, and can be suspended again by a faction yet to declare', () => {
  const table = afterYes(marching({ hands: { 0: ['tribune'], 1: ['tribune'], 2: ['tribune'] } }));
  expect(choices(table, 0, 'tribune', 'suspend', VETO)).toEqual([false]);
  declare(defeat(table.act(1, 'tribune', SUSPEND), levy()), 'abstain');
  declare(defeat(table.act(2, 'tribune', SUSPEND), levy(2)), 'abstain');
  expect(table.told('counted').at(-1)).toMatchObject({ business: { kind: 'troops' }, yes: 7, passed: true });
});

test('1.09.642, 1.09.151: only the chair’s own motion to send himself can be suspended', () => {
  const hands = { 1: ['tribune'], 2: ['tribune'] };
  expect(choices(move(marching(), levy()), 1, 'tribune', 'suspend', VETO)).toEqual([false]);
  expect(choices(move(marching({ hands }).act(2, 'tribune', CARD), MARCH), 1, 'tribune', 'suspend', VETO)).toEqual([
    false,
  ]);
  const dictator = marching({ senators: { cornelius: { office: 'dictator' } } });
  expect(choices(move(dictator, MARCH), 1, 'tribune', 'suspend', VETO)).toEqual([false, true]);
});

test('1.09.642: a Tribune who sends the chair elsewhere ends the frozen vote with the phase', () => {
  const table = afterYes(marching({ wars: ['gallic-1', 'social'] })).act(1, 'tribune', SUSPEND);
  expect(carry(table, { ...MARCH, target: 'social' }).halted).toBe(true);
  expect(table.board.commands).toMatchObject([{ target: 'social' }]);
});

test('1.09.15: a claim that the phase outruns is given back', () => {
  const table = declare(afterYes(marching()).act(1, 'tribune', CARD), 'yes', 'yes');
  expect(hand(table, 1)).toEqual(['tribune']);
  expect(table.board).toMatchObject({ senate: null, discards: [] });
});

test('1.09.6, 1.09.71: a Tribune reopens the Senate for one motion, with knives and claims as before', () => {
  const table = holding({ hands: { 1: ['tribune', 'tribune'] } }).answer('propose', { business: 'adjourn' });
  expect(table.decision(1, 'assassinate')).toBeUndefined();
  move(table.act(1, 'tribune', CARD), levy()).act(1, 'tribune', CARD);
  expect(table.decision(1, 'assassinate')).toBeDefined();
  carry(voteThrough(table, 'yes', 'yes', 'yes'), levy(2));
  expect(table.board.reserve.legions).toBe(3);
  expect(table.halted).toBe(true);
});

test('1.09.6: the chair’s faction is asked whether to reopen only once another has done so', () => {
  const table = holding({ hands: { 0: ['tribune'], 1: ['tribune'] } }).answer('propose', { business: 'adjourn' });
  expect(table.asked).toEqual(asks(1, 'pass'));
  expect(carry(table.act(1, 'tribune', CARD), levy()).asked).toEqual(asks(0, 'pass'));
  expect(carry(table.act(0, 'tribune', CARD), levy(2)).board.reserve.legions).toBe(3);
});

test.each(['22a', '22b', '28a'])('%s, 1.07.312: he is a Tribune once a turn, even from abroad', (id) => {
  const table = otherBusiness({
    factions: [['cornelius'], ['julius', id], ['fulvius']],
    provinces: [{ id: 'sicilia', governor: id }],
  });
  move(table, levy()).act(1, 'veto', { with: `${id}/free-tribune` });
  expect(table.told('vetoed')).toHaveLength(1);
  expect(table.decision(1, 'tribune')).toBeUndefined();
});

import { expect, test } from 'vitest';
import { hrao } from '../../../../src/games/republic/model/hrao.ts';
import {
  agenda,
  asks,
  CARD,
  call,
  captives,
  carry,
  choices,
  declare,
  defeat,
  figures,
  levy,
  move,
  murder,
  offered,
  opening,
  otherBusiness,
  split,
  troops,
  units,
  voteThrough,
} from './sitting.ts';

test('1.09.1, 1.09.17: each item of the agenda comes in its turn, and admits only its own motions', () => {
  const table = opening({ wars: ['punic-1'], provinces: ['sicilia'], senators: { fabius: { major: true } } });
  expect(offered(table)).toEqual(['consuls']);
  expect(() => table.answer('propose', levy())).toThrow();

  carry(table, { business: 'consuls', nominees: ['valerius', 'claudius'] });
  table.answer('name-rome-consul', { senator: 'valerius' }).answer('name-rome-consul', { senator: 'valerius' });
  table.skipTo('propose');
  expect(offered(table)).toEqual(['censor', 'dictator']);
  carry(table, { business: 'censor', nominee: 'julius' });
  expect(offered(table)).toEqual(['prosecution', 'end-prosecutions']);
  table.answer('propose', { business: 'end-prosecutions' });
  expect(offered(table)).toEqual(['governors']);
  carry(table, { business: 'governors', province: 'sicilia', nominee: 'furius', more: false });
  table.answer('propose', { business: 'adjourn' });

  expect(table.told('agenda-moved').map((event) => event.agenda)).toEqual(
    'consuls dictator censor prosecutions governors other adjourned closed'.split(' '),
  );
  expect(table.halted).toBe(true);
});

test('1.09.83, 1.09.171: no idle motion and no resignation can take up the floor', () => {
  expect(offered(otherBusiness())).toEqual(['raise', 'land-bill', 'adjourn']);
});

test('1.09.143: a tie fails, and bought votes are paid for', () => {
  const table = otherBusiness({ senators: { cornelius: { knights: 2 }, julius: { talents: 3 } } });
  voteThrough(
    move(table, levy()),
    split(['cornelius', 'fabius']),
    split([], ['julius', 'manlius'], { julius: 2 }),
    'abstain',
  );
  expect(table.told('counted')).toMatchObject([{ yes: 7, no: 7, passed: false }]);
  expect(table.senator('julius').talents).toBe(1);
  expect(table.asked).toEqual(asks(0, 'propose'));
});

test('1.09.143: a motion on which everyone abstains fails', () => {
  const table = voteThrough(move(otherBusiness(), levy()), 'abstain', 'abstain', 'abstain');
  expect(table.told('counted')).toMatchObject([{ yes: 0, no: 0, passed: false }]);
});

test('1.09.142, 1.09.11: a faction can divide, and only its senators in Rome count', () => {
  const table = otherBusiness({ senators: captives('furius') });
  voteThrough(move(table, levy()), split(['cornelius'], ['fabius']), 'abstain', 'yes');
  expect(table.told('counted')).toMatchObject([{ yes: 8, no: 2, passed: true }]);
});

test.each([
  ['both ways', split(['fabius'], ['fabius'])],
  ['with votes bought by an abstainer', split(['cornelius'], [], { fabius: 1 })],
  ['with more votes than he can pay for', split(['fabius'], [], { fabius: 3 })],
  ['with another senator’s money', split(['valerius'], [], { valerius: 1 })],
  ['for another faction', split(['julius'])],
])('1.09.141: nobody can vote %s', (_, answer) => {
  const table = call(move(otherBusiness({ senators: { fabius: { talents: 2 } }, treasuries: { 0: 9 } }), levy()));
  expect(() => table.answer('vote', answer)).toThrow();
});

test('1.09.141: bought votes last for one vote, and a veto refunds nothing', () => {
  const table = otherBusiness({ senators: { fabius: { talents: 9 } }, hands: { 1: ['tribune'] } });
  declare(call(move(table, levy())), split(['fabius'], [], { fabius: 4 })).act(1, 'veto', { with: 'tribune' });
  voteThrough(move(table, levy(2)), split(['fabius']), 'abstain', 'abstain');
  expect(table.senator('fabius').talents).toBe(5);
  expect(table.told('counted')).toMatchObject([{ yes: 2 }]);
});

test('1.09.14: the chair can choose each faction after hearing the last, and all are called', () => {
  const table = declare(call(move(otherBusiness(), levy()), 2), 'yes');
  expect(choices(table, 0, 'call-factions', 'order')).toEqual([0, 1]);
  declare(call(table, 1), 'yes');
  expect(table.asked).toEqual(asks(0, 'vote'));
  expect(table.told('called').map(({ seat }) => seat)).toEqual([2, 1, 0]);
});

test('1.09.12: a faction that says nothing abstains', () => {
  const table = call(move(otherBusiness(), levy()));
  expect(table.decision(0, 'vote').fallback).toEqual({ type: 'vote', stance: 'abstain' });
});

test.each([
  [[], 'propose'],
  [['assassin'], 'vote'],
])('1.09.14: a faction with nobody in Rome and the hand %j leaves the game waiting to %s', (hand, type) => {
  const table = otherBusiness({ senators: captives('fulvius', 'furius', 'aurelius'), hands: { 2: hand } });
  declare(call(move(table, levy())), 'yes', 'yes');
  expect(table.told('called')).toHaveLength(3);
  expect(table.asked).toMatchObject([{ type }]);
});

test('1.09.131: a defeated motion cannot come again, but a changed one can', () => {
  const table = defeat(otherBusiness(), levy(2));
  expect(() => table.answer('propose', levy(2))).toThrow('already rejected');
  expect(carry(table, levy(2, 1)).board.reserve).toMatchObject({ legions: 2, fleets: 1 });
});

test('1.09.131: veterans of one allegiance are alike, and those of another are not', () => {
  const table = otherBusiness({ reserve: { veterans: [1, 2, 3] }, allegiances: { 1: 'fabius', 2: 'fabius' } });
  const scrap = (legion) => ({ business: 'scrap', ...units({ veterans: [legion] }) });
  defeat(table, scrap(1));
  expect(() => table.answer('propose', scrap(2))).toThrow('already rejected');
  expect(carry(table, scrap(3)).board.reserve.veterans).toEqual([1, 2]);
});

test('1.09.131: a rejected change of command is still barred after the game is saved', () => {
  const table = otherBusiness({
    wars: ['gallic-1'],
    commands: [{ commander: 'furius', target: 'gallic-1', legions: 9 }],
  });
  const replace = troops('replace', { proconsul: 'furius', commander: 'julius', ...units() });
  defeat(table, replace);
  expect(() => table.answer('propose', replace)).toThrow('already rejected');
});

const routed = (table, legions = 1) => voteThrough(move(table, levy(legions)), 'yes', 'no', 'no');

test('1.09.144: at no Influence the chair must step down, and is still HRAO', () => {
  const table = routed(otherBusiness({ senators: { cornelius: { influence: 0 } } }));
  expect(table.asked).toEqual(asks(1, 'propose'));
  expect(hrao(table.board)).toMatchObject({ id: 'cornelius', office: 'rome-consul' });
});

test('1.09.144: the chair can pay a point of Influence to stay', () => {
  const table = routed(otherBusiness()).answer('unanimous-defeat', { stepDown: false });
  expect(table.senator('cornelius').influence).toBe(4);
  expect(table.asked).toEqual(asks(0, 'propose'));
});

test('1.09.144, 1.09.12: one chair after another can step down', () => {
  const table = routed(otherBusiness({ senators: { furius: { influence: 9 } } })).answer('unanimous-defeat', {
    stepDown: true,
  });
  voteThrough(move(table, levy(2)), 'no', 'yes', 'no').answer('unanimous-defeat', { stepDown: true });
  expect(table.asked).toEqual(asks(2, 'propose'));
  expect(figures(table, 'influence', 'cornelius', 'julius')).toEqual([5, 4]);
});

test('1.09.144: one abstainer spares the chair', () => {
  const table = voteThrough(move(otherBusiness(), levy()), 'yes', 'no', split([], ['fulvius', 'furius']));
  expect(table.asked).toEqual(asks(0, 'propose'));
});

test('1.09.144: the defeat of a Tribune’s motion costs the chair nothing', () => {
  const table = routed(otherBusiness({ hands: { 0: ['tribune'] } }).act(0, 'tribune', CARD));
  expect(table.asked).toEqual(asks(0, 'propose'));
});

test('1.09.144: with no rival in Rome there is no unanimous defeat', () => {
  const table = otherBusiness({ senators: captives('julius', 'claudius', 'manlius', 'fulvius', 'furius', 'aurelius') });
  declare(call(move(table, levy())), 'no');
  expect(table.told('counted')).toMatchObject([{ passed: false }]);
  expect(table.asked).toEqual(asks(0, 'propose'));
});

const ALL_BUT_CORNELIUS = ['fabius', 'valerius', 'julius', 'claudius', 'manlius', 'fulvius', 'furius', 'aurelius'];

test('1.09.144: a chair with no successor stays, and pays', () => {
  const table = routed(otherBusiness({ session: { gaveUpChair: ALL_BUT_CORNELIUS } }));
  expect(table.senator('cornelius').influence).toBe(4);
  expect(table.asked).toEqual(asks(0, 'propose'));
});

test('1.09.144: when the chair falls empty and everyone has given it up, that is forgotten', () => {
  const table = otherBusiness({
    session: { gaveUpChair: ALL_BUT_CORNELIUS },
    senators: { cornelius: { leader: false } },
  });
  murder(table, 'furius', 'cornelius');
  expect(table.board.senate.gaveUpChair).toEqual([]);
  expect(table.asked).toEqual(asks(1, 'propose'));
});

test('1.09.144: he who gave up the chair does not regain it as Rome Consul', () => {
  const table = opening({ laws: ['tradition-erodes'] });
  voteThrough(move(table, { business: 'consuls', nominees: ['fabius', 'valerius'] }), 'yes', 'no', 'no');
  table.answer('unanimous-defeat', { stepDown: true });
  carry(table, { business: 'consuls', nominees: ['cornelius', 'furius'] });
  table.answer('name-rome-consul', { senator: 'cornelius' }).answer('name-rome-consul', { senator: 'cornelius' });
  table.skipTo('propose');
  expect(table.senator('cornelius').office).toBe('rome-consul');
  expect(table.asked).toEqual(asks(2, 'propose'));
});

test('1.09.13: a refused consent tables nothing, and counts with defeats against the Senate’s patience', () => {
  const table = otherBusiness({ options: { patience: 2 } });
  table.answer('propose', { business: 'land-bill', bill: 1, sponsor: 'fabius', cosponsor: 'furius' });
  table.answer('consent', { agree: false });
  expect(table.told('tabled')).toEqual([]);
  expect(offered(table, 'bill', { business: 'land-bill' })).toEqual([1, 2, 3]);
  expect(agenda(table)).toBe('other');
  expect(defeat(table, levy()).halted).toBe(true);
});

test('1.09.15: a Tribune is heard after the Senate has lost patience with the chair', () => {
  const table = defeat(otherBusiness({ options: { patience: 1 }, hands: { 1: ['tribune'] } }), levy());
  expect(agenda(table)).toBe('adjourned');
  expect(carry(table.act(1, 'tribune', CARD), levy(2)).board.reserve.legions).toBe(2);
});

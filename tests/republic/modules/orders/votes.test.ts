import { expect, test } from 'vitest';
import {
  asks,
  CARD,
  call,
  captives,
  declare,
  dispatch,
  levy,
  move,
  murder,
  otherBusiness,
  voteThrough,
} from '../../phases/senate/sitting.ts';
import { atWar, cancel, FOLLOW, give, lapsesOf, levyTabled, ordersOf, stancesOf } from './support.ts';

const following = (terms, given) => give(levyTabled(given), 2, 'vote', { ...FOLLOW, ...terms });

test.each([
  ['yes', 'yes'],
  ['no', 'no'],
  ['abstain', 'no'],
])('when the faction that it follows says %s, it says %s, and is spent', (theirs, his) => {
  const table = declare(call(following()), theirs, 'abstain');
  expect(stancesOf(table, 2)).toEqual([his]);
  expect([ordersOf(table, 2), lapsesOf(table, 2)]).toEqual([[], []]);
  expect(table.told('order-followed')).toMatchObject([{ seat: 2, audience: [2] }]);
});

test.each([
  [['no', 'yes'], 'yes'],
  [['yes', 'no'], 'no'],
  [['abstain', 'abstain'], 'no'],
])('with no faction it asks whether the ayes are ahead: %j brings %s', (theirs, his) => {
  expect(stancesOf(declare(call(following({ faction: null })), ...theirs), 2)).toEqual([his]);
});

test('with no stance for the case, he is asked', () => {
  expect(declare(call(following({ ifNot: null })), 'no', 'yes').asked).toEqual(asks(2, 'vote'));
});

test('it lapses if he is called before the faction that it follows', () => {
  const table = call(following(), 2, 0, 1);
  expect(table.asked).toEqual(asks(2, 'vote'));
  expect(lapsesOf(table, 2)).toEqual(['not-voted']);
});

test('it cannot follow a faction that voted before it was given', () => {
  const table = declare(call(levyTabled()), 'yes');
  expect(() => give(table, 2, 'vote', FOLLOW)).toThrow('faction');
});

test('it can be cancelled or replaced, and an early vote outranks it', () => {
  const finish = (table) => declare(call(table), 'yes', 'yes');
  expect(finish(cancel(following(), 2)).asked).toEqual(asks(2, 'vote'));
  const replaced = give(following(), 2, 'vote', { ...FOLLOW, ifSo: 'abstain' });
  expect(ordersOf(replaced, 2)).toHaveLength(1);
  expect(stancesOf(finish(replaced), 2)).toEqual(['abstain']);
  expect(stancesOf(finish(following().act(2, 'vote', { stance: 'no' })), 2)).toEqual(['no']);
});

test('it lapses with a vetoed motion, and the notice stays until he clears it', () => {
  const table = following({}, { hands: { 1: ['tribune'] } }).act(1, 'veto', { with: 'tribune' });
  expect(lapsesOf(table, 2)).toEqual(['too-late']);
  expect(declare(call(move(table, levy(2))), 'yes', 'yes').asked).toEqual(asks(2, 'vote'));
  table.act(2, 'cancel-order', { order: table.view(2).own.lapsed[0].order.id });
  expect(lapsesOf(table, 2)).toEqual([]);
});

test('it is not cast in a vote opened over its own, and waits for that to go on', () => {
  const table = atWar({ hands: { 1: ['tribune'] }, senators: { julius: { office: null } } });
  give(move(table, dispatch('cornelius', 'gallic-1', { legions: 10 })), 2, 'vote', FOLLOW);
  move(table.act(1, 'tribune', { ...CARD, suspend: true }), levy());
  expect(declare(call(table), 'yes', 'yes').asked).toEqual(asks(2, 'vote'));
  declare(call(declare(table, 'abstain')), 'yes', 'yes');
  expect(stancesOf(table, 2)).toEqual(['abstain', 'yes']);
});

test('its form has a new id for each vote, so a late order cannot land on the next', () => {
  const table = levyTabled().act(2, 'begin-order', { kind: 'vote' });
  const { id } = table.decision(2, 'give-order');
  move(voteThrough(table, 'yes', 'yes', 'yes'), levy(2));
  expect(table.decision(2, 'give-order').id).not.toBe(id);
});

test('in reserve it is only his fallback', () => {
  const table = declare(call(following({ reserve: true })), 'yes', 'no');
  expect(table.asked).toEqual(asks(2, 'vote'));
  expect(table.decision(2, 'vote').fallback).toEqual({ type: 'vote', stance: 'yes' });
  expect(declare(table, 'no').told('order-followed')).toEqual([]);
  expect(ordersOf(table, 2)).toEqual([]);
});

test('in reserve it also says why it could not be followed', () => {
  const table = call(following({ reserve: true }), 2, 0, 1);
  expect(table.decision(2, 'vote').fallback.stance).toBe('abstain');
  expect(lapsesOf(declare(table, 'abstain'), 2)).toEqual(['not-voted']);
});

test('it outlasts a murder in the middle of its vote', () => {
  const table = murder(following(), 'julius', 'aurelius');
  expect(stancesOf(declare(call(table), 'yes', 'yes'), 2)).toEqual(['yes']);
});

test('none can be given under a Consul for Life, who votes for everybody', () => {
  const table = otherBusiness({ board: { consulForLife: { senator: 'cornelius', contenders: [] } } });
  move(table, levy()).act(2, 'begin-order', { kind: 'vote' });
  expect(table.decision(2, 'give-order')).toBeUndefined();
});

test('a vote order lapses, and is not said to have voted, if the faction has nobody left in Rome', () => {
  const factions = [
    ['cornelius', 'fabius', 'valerius', 'junius'],
    ['claudius', 'julius'],
    ['fulvius', 'furius', 'aurelius', 'manlius'],
  ];
  const table = give(levyTabled({ factions, senators: captives('claudius') }), 1, 'vote', FOLLOW);
  murder(table, 'fulvius', 'julius').skipTo('call-factions');
  declare(call(table), 'yes');
  expect([lapsesOf(table, 1), table.told('order-followed')]).toEqual([['no-voters'], []]);
});

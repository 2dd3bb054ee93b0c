import { expect, test } from 'vitest';
import { position } from '../../position.ts';

const HANDS = { 0: ['tribune', 'mining'], 1: ['assassin'], 2: ['seduction'] };
const trading = (given) => position({ phase: 'revolution', hands: HANDS, ...given });
const offer = (table, from, to, card) => table.act(from, 'offer-cards', { to, cards: { [card]: 1 } });
const accept = (table, seat, cards) => table.act(seat, 'answer-offer', { accept: true, ...(cards && { cards }) });
const hands = (table) => table.state.factions.map(({ hand }) => hand);
const UNCHANGED = Object.values(HANDS);

test('1.04.5: a gift moves only once it is accepted', () => {
  const table = offer(trading(), 0, 1, 'mining');
  expect(hands(table)).toEqual(UNCHANGED);
  expect(hands(accept(table, 1, {}))).toEqual([['tribune'], ['assassin', 'mining'], ['seduction']]);
});

test('1.11.1: a swap happens whole, once both sides have agreed', () => {
  const table = accept(offer(trading(), 0, 1, 'mining'), 1, { assassin: 1 });
  expect(hands(table)).toEqual(UNCHANGED);
  expect(hands(accept(table, 0))).toEqual([['tribune', 'assassin'], ['mining'], ['seduction']]);
});

test('1.11.1: either side can refuse', () => {
  const refusal = { accept: false };
  expect(hands(offer(trading(), 0, 1, 'mining').act(1, 'answer-offer', refusal))).toEqual(UNCHANGED);
  const countered = accept(offer(trading(), 0, 1, 'mining'), 1, { assassin: 1 });
  expect(hands(countered.act(0, 'answer-offer', refusal))).toEqual(UNCHANGED);
  expect(countered.state.offers).toEqual([]);
});

test('1.11.1: a swap lapses if a card has gone elsewhere meanwhile', () => {
  const table = accept(offer(trading(), 0, 1, 'mining'), 1, { assassin: 1 });
  accept(accept(offer(table, 1, 2, 'assassin'), 2, {}), 0);
  expect(hands(table)).toEqual([['tribune', 'mining'], [], ['seduction', 'assassin']]);
});

test('1.11.1: a reply to a faction’s own offer waits behind the offer that it is looking at', () => {
  const table = offer(offer(trading(), 0, 1, 'mining'), 2, 0, 'seduction');
  const looking = table.decision(0, 'answer-offer');
  expect(accept(table, 1, { assassin: 1 }).decision(0, 'answer-offer')).toEqual(looking);
  expect(hands(accept(table, 0, {}))[0]).toEqual(['tribune', 'mining', 'seduction']);
});

test.each([
  ['a card that is not held', { to: 1, cards: { assassin: 1 } }],
  ['more copies than are held', { to: 1, cards: { tribune: 2 } }],
  ['nothing', { to: 1, cards: {} }],
  ['to oneself', { to: 0, cards: { tribune: 1 } }],
  ['talents', { to: 1, cards: { tribune: 1 }, talents: 5 }],
])('1.04.6: nobody can offer %s', (_, answer) => {
  expect(() => trading({ treasuries: { 0: 5 } }).act(0, 'offer-cards', answer)).toThrow(/cards|to|talents/);
});

test('1.04.5: nobody else can tell that an offer has been made, answered or refused', () => {
  const table = trading();
  const outside = () => [table.view(2), table.view(null), table.decision(2, 'finish-trading')];
  const [before, told] = [outside(), table.events.length];
  offer(table, 0, 1, 'mining');
  expect(outside()).toEqual(before);
  accept(table, 1, { assassin: 1 });
  expect(outside()).toEqual(before);
  table.act(0, 'answer-offer', { accept: false });
  expect(outside()).toEqual(before);
  expect(table.events.slice(told).map(({ audience }) => audience.toSorted())).toEqual(Array(3).fill([0, 1]));
});

test('1.04.5: the table sees how many cards have moved, and not which', () => {
  const table = accept(offer(trading(), 0, 1, 'mining'), 1, {});
  const seen = table.events.filter(({ audience }) => !audience || audience.includes(2));
  expect(seen).toEqual([{ type: 'cards-moved', from: 0, to: 1, count: 1, cause: 'trade' }]);
  expect(JSON.stringify(table.view(2))).not.toContain('mining');
});

test('1.11.1: trading ends when all are done and no offer is open', () => {
  const table = offer(trading(), 0, 1, 'mining');
  for (const seat of [0, 1, 2]) table.act(seat, 'finish-trading');
  expect(table.asked).toEqual([{ seat: 1, type: 'answer-offer' }]);
  expect(accept(table, 1, {}).asked).toEqual([{ seat: 0, type: 'play-card' }]);
  expect(table.decision(0, 'offer-cards')).toBeUndefined();
});

test('1.11.1: a faction whose hand was empty can pass on a card that it is given', () => {
  const table = accept(offer(trading({ hands: { 0: ['mining'] } }), 0, 1, 'mining'), 1, {});
  expect(hands(accept(offer(table, 1, 2, 'mining'), 2, {}))).toEqual([[], [], ['mining']]);
});

test('1.11.1: a faction without the stop is not waited for, and can still be made an offer', () => {
  const table = trading({ stops: { 1: [], 2: [] } });
  expect(table.asked).toEqual([{ seat: 0, type: 'finish-trading' }]);
  expect(hands(accept(offer(table, 0, 1, 'mining'), 1, {}))[1]).toEqual(['assassin', 'mining']);
});

const FIVE = ['tribune', 'tribune', 'tribune', 'assassin', 'blackmail'];

test('1.11.2: seven cards, one received and two played leave one to discard', () => {
  const table = accept(
    offer(trading({ hands: { 0: [...FIVE, '1a', 'seduction'], 1: ['mining'] } }), 1, 0, 'mining'),
    0,
    {},
  );
  table.skipTo('play-card').answer('play-card', { card: '1a' }).answer('play-card', { card: 'mining', senator: '1a' });
  table.skipTo('discard');
  expect(() => table.answer('discard', { cards: {} })).toThrow(/cards/);
  table.answer('discard', { cards: { seduction: 1 } });
  expect(table.told('discarded')).toEqual([{ type: 'discarded', seat: 0, cards: ['seduction'] }]);
  expect(hands(table)[0]).toEqual(FIVE);
});

test('1.11.2: those over the limit discard from the HRAO round, and may go under it', () => {
  const six = [...FIVE, 'seduction'];
  const table = trading({ hands: { 0: six, 1: FIVE, 2: six }, senators: { julius: { office: 'rome-consul' } } });
  table
    .skipTo('discard')
    .act(2, 'discard', { cards: { tribune: 3 } })
    .act(0, 'discard', { cards: { tribune: 1 } });
  expect(hands(table).map(({ length }) => length)).toEqual([5, 5, 3]);
  expect(table.halted).toBe(true);
});

const PEDDLER = { 0: ['influence-peddling'], 1: ['assassin', 'tribune'] };
const forum = (hands) =>
  position({ phase: 'forum', steps: [{ type: 'initiative', stage: 'persuade', seat: 2 }], hands });

test('influence-peddling: it takes a card at random, out of turn, and only the two see which', () => {
  const table = forum(PEDDLER).roll(2).act(0, 'peddle', { from: 1 });
  expect(hands(table)).toEqual([['tribune'], ['assassin'], []]);
  expect(table.board.discards).toEqual(['influence-peddling']);
  expect(table.events.filter((event) => JSON.stringify(event).includes('tribune'))).toMatchObject([
    { audience: [1, 0] },
  ]);
  expect(table.asked).toEqual([{ seat: 2, type: 'persuade' }]);
});

test('influence-peddling: it needs an opponent who holds a card', () => {
  expect(() => forum(PEDDLER).act(0, 'peddle', { from: 2 })).toThrow(/from/);
  expect(forum({ 0: ['influence-peddling', 'tribune'] }).decision(0, 'peddle')).toBeUndefined();
});

test('influence-peddling: the card taken can be used at once', () => {
  const table = forum({ 2: ['influence-peddling'], 1: ['assassin', 'seduction'] })
    .roll(2)
    .act(2, 'peddle', { from: 1 });
  table
    .roll(6, 6)
    .answer('persuade', { attempt: true, persuader: 'fulvius', bribe: 0, target: 'fabius', card: 'seduction' });
  expect(table.board.discards).toEqual(['influence-peddling', 'seduction']);
});

test('influence-peddling: it cannot be played in the Revolution Phase', () => {
  expect(trading({ hands: PEDDLER }).decision(0, 'peddle')).toBeUndefined();
});

import { expect, test } from 'vitest';
import { seatsRefunded, tribunesWithdrawn } from '../../../src/games/republic/tools/amending/refunds.ts';
import { copy } from '../../../src/kernel/json.ts';
import {
  afterConsuls,
  CARD,
  carry,
  dispatch,
  levy,
  move,
  murder,
  otherBusiness,
  troops,
  units,
  voteThrough,
} from '../phases/senate/sitting.ts';

const refunded = (before, { events, board, actions }) =>
  seatsRefunded(before, events, board, tribunesWithdrawn(actions));
const hands = (table) => [1, 2].map((seat) => table.view(seat).own.hand);

test('a claim that the closing Senate gives back is not taken for a later Tribune, which was heard', () => {
  const table = otherBusiness({
    wars: ['gallic-1'],
    reserve: { legions: 6 },
    senators: { julius: { office: null } },
    hands: { 1: ['tribune'], 2: ['tribune'] },
  });
  const before = copy(table.board);
  move(table, dispatch('cornelius', 'gallic-1', { legions: 6 })).act(1, 'tribune', CARD);
  carry(table.act(2, 'tribune', { ...CARD, suspend: true }), levy());
  voteThrough(table, 'yes', 'yes', 'yes');
  expect(hands(table)).toEqual([['tribune'], []]);
  expect(refunded(before, table)).toEqual([1]);
});

test('a Tribune that a murder gave back is not taken for a later one, who withdrew', () => {
  const table = afterConsuls({
    hands: { 1: ['tribune'], 2: ['tribune'] },
    senators: { fabius: { priorConsul: true }, furius: { priorConsul: true } },
  });
  const before = copy(table.board);
  murder(table.act(1, 'tribune', CARD), 'valerius', 'furius');
  table.act(2, 'tribune', CARD).answer('propose', { business: 'withdraw' });
  expect(hands(table)).toEqual([['tribune'], []]);
  expect(refunded(before, table)).toEqual([1]);
});

test('to withdraw a bundle is not to give up the floor', () => {
  const table = otherBusiness({ wars: ['gallic-1'], reserve: { legions: 6 }, hands: { 1: ['tribune'] } });
  const begun = troops('dispatch', { commander: 'julius', target: 'gallic-1', ...units({ legions: 6 }), more: true });
  table.act(1, 'tribune', CARD).answer('propose', begun).answer('propose', { business: 'withdraw' });
  expect(tribunesWithdrawn(table.actions)).toEqual([]);
  table.answer('propose', { business: 'withdraw' });
  expect(tribunesWithdrawn(table.actions)).toEqual([table.actions.at(-1).after]);
});

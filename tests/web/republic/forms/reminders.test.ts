import { expect, test } from 'vitest';
import { debtsAtStake } from '../../../../src/web/republic/forms/modules/deals/Reminder.tsx';
import { otherBusiness } from '../../../republic/phases/senate/sitting.ts';
import { position } from '../../../republic/position.ts';

const VICTOR = { commands: [{ commander: 'cornelius', target: null, legions: 3 }] };
const lateInTheYear = (given) => position({ phase: 'revolution', stage: 'declare', goOn: true, ...VICTOR, ...given });
const atTheChair = () => position({ phase: 'senate' });

function promising(game, promise, open = false) {
  game.act(0, 'open-deal', { with: [1], public: open });
  game.act(0, 'add-term', { by: 0, to: 1, after: null, ...promise }).act(0, 'edit-deal', { edit: 'send' });
  return game.act(1, 'answer-deal', { offer: game.decision(1, 'answer-deal').fallback.offer, answer: 'accept' });
}

const reminded = (game, type, seat = 0) => debtsAtStake(game.view(seat), type).map(({ term }) => term.promise);

test('a private payment is recalled at the redistribution, to its payer alone and not before', () => {
  const promise = { kind: 'talents', talents: 3 };
  const game = promising(lateInTheYear({ dice: [31] }), promise);
  expect(reminded(game, 'give')).toEqual([]);
  game.skipTo('redistribute');
  expect([0, 1, 2].map((seat) => reminded(game, 'redistribute', seat))).toEqual([[promise], [], []]);
  expect(reminded(game, 'give')).toEqual([promise]);
});

test('a private card is recalled at the trading', () => {
  const promise = { kind: 'card', card: 'tribune' };
  const game = promising(otherBusiness({ goOn: true, hands: { 0: ['tribune'] } }), promise);
  game.answer('propose', { business: 'adjourn' }).skipTo('finish-trading');
  expect(reminded(game, 'finish-trading')).toEqual([promise]);
});

test.each([
  ['raise', 1],
  ['scrap', 0],
])('a vote promised on a motion to %s is recalled %i times at a levy', (business, times) => {
  const game = promising(otherBusiness({}), { kind: 'vote', stance: 'yes', business, senator: null }, true);
  game.answer('propose', { business: 'raise', legions: 2, fleets: 0 });
  expect(reminded(game, 'vote')).toHaveLength(times);
});

test.each([
  ['consuls', 1],
  ['censor', 0],
])('a nomination under %s is recalled %i times while Consuls are elected', (office, times) => {
  const game = promising(atTheChair(), { kind: 'nomination', office, senator: 'julius', prize: null });
  expect(reminded(game, 'propose')).toHaveLength(times);
});

test.each([
  ['spare', 'assassinate', atTheChair],
  ['yield-rome', 'name-rome-consul', atTheChair],
  ['stay-loyal', 'victor-returns', lateInTheYear],
])('a pledge to %s is recalled at %s, and at no vote', (pledge, type, scene) => {
  const game = promising(scene(), { kind: 'pledge', pledge });
  expect([reminded(game, type), reminded(game, 'vote')]).toEqual([[{ kind: 'pledge', pledge }], []]);
});

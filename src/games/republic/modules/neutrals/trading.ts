import { branches, choice } from '../../../../kernel/decision.ts';
import { shuffled } from '../../../../kernel/dice.ts';
import { at } from '../../../../kernel/lists.ts';
import { moveCards } from '../../common/hands.ts';
import type { StatesmanId } from '../../data/cards/ids.ts';
import { STATESMEN } from '../../data/cards/statesmen.ts';
import { INTRIGUE_PRICE } from '../../data/neutral-charts.ts';
import type { Form, Procedure } from '../../engine/procedure.ts';
import { ask } from '../../engine/procedure.ts';
import { secretsOf } from '../../model/factions.ts';
import { senatorsOf } from '../../model/senators.ts';
import type { State } from '../../model/state.ts';
import { canPlayStatesman, intrigueHeld, STATESMEN_IN_ORDER, statesmenHeld } from './cards.ts';
import type { Ruling } from './faction.ts';
import { follow, holds, neutralsInOrder } from './faction.ts';

interface Bargain {
  readonly seller: number;
  readonly statesman: StatesmanId;
  /** In the seller's order of preference. */
  readonly payments: (StatesmanId | 'intrigue')[];
}

/** The statesmen that Neutrals cannot play, lowest number first, and what the buyer could give for each. */
function bargainsFor(state: State, buyer: number): Bargain[] {
  const { board } = state;
  return STATESMEN_IN_ORDER.flatMap((statesman) => {
    const seller = neutralsInOrder(board).find((seat) => seat !== buyer && holds(state, seat, statesman));
    if (seller === undefined || canPlayStatesman(board, seller, statesman)) return [];
    const hasFamily = (id: StatesmanId) =>
      senatorsOf(board, seller).some(({ family, number }) => family && number === STATESMEN[id].family);
    const payments: Bargain['payments'] = statesmenHeld(state, buyer).filter(hasFamily);
    if (intrigueHeld(state, buyer).length >= INTRIGUE_PRICE) payments.push('intrigue');
    return { seller, statesman, payments };
  });
}

function tradeForm(state: State, buyer: number): Form<'buy-statesman'> {
  const options = bargainsFor(state, buyer)
    .filter(({ payments }) => payments.length > 0)
    .map(({ statesman, payments }) => ({ value: statesman, fields: [choice('payment', payments)] }));
  return { fields: [branches('statesman', [{ value: null }, ...options])], fallback: { statesman: null } };
}

export const buyByChart: Ruling<'buy-statesman'> = (play, seat) => {
  const bargain = bargainsFor(play.state, seat).find(
    ({ statesman, payments }) => payments.length > 0 && canPlayStatesman(play.board, seat, statesman),
  );
  return bargain ? { statesman: bargain.statesman, payment: at(bargain.payments, 0) } : { statesman: null };
};

/** [4.06.1] */
export const tradeStatesmen: Procedure<'trade-statesmen'> = {
  stages: {
    trade: ask('buy-statesman', {
      who: (_, { queue }) => queue[0],
      // Where another Player is watching, only what he can see may excuse one from being asked.
      unasked(state, _, seat) {
        const watched = state.board.players > 1 && secretsOf(state, seat).hand.length > 0;
        const due = bargainsFor(state, seat).some(({ payments }) => watched || payments.length > 0);
        return due ? null : { statesman: null };
      },
      form: (state, _, seat) => tradeForm(state, seat),
      answer(play, _, buyer, answer) {
        if (answer.statesman === null) return 'next';
        const { statesman, payment } = answer;
        const { seller } = at(
          bargainsFor(play.state, buyer).filter((one) => one.statesman === statesman),
          0,
        );
        const cards =
          payment === 'intrigue'
            ? shuffled(play.dice, intrigueHeld(play.state, buyer)).slice(0, INTRIGUE_PRICE)
            : [payment];
        follow(play, seller, 'trades-statesman');
        moveCards(play, seller, buyer, [statesman], 'trade');
        moveCards(play, buyer, seller, cards, 'trade');
        return 'again';
      },
    }),
    onward(_, { queue }) {
      queue.shift();
      return queue.length > 0 ? 'trade' : 'done';
    },
  },
};

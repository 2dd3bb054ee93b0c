import { choice, subset } from '../../../kernel/decision.ts';
import { frozen } from '../../../kernel/json.ts';
import { distinct } from '../../../kernel/lists.ts';
import { otherPlayers, secretsOf } from '../basics/factions.ts';
import { DEAL_ASIDES } from '../deals/registry.ts';
import { ORDER_ASIDES } from '../orders/book.ts';
import { earlyVote, takeBackVote } from '../senate/early-votes.ts';
import { type Aside, aside } from './aside.ts';
import { tell } from './play.ts';
import { STOPS } from './stops.ts';

const STOP_FIELDS = frozen([subset('stops', STOPS)]);
const HAND_FIELDS = frozen([choice('raised', [true, false])]);

const setStops = aside('set-stops', {
  form: (state, seat) => ({ fields: STOP_FIELDS, fallback: { stops: secretsOf(state, seat).stops.slice() } }),
  take({ state }, seat, { stops }) {
    secretsOf(state, seat).stops = STOPS.filter((stop) => stops.includes(stop));
  },
});

const raiseHand = aside('raise-hand', {
  form: (state, seat) => ({ fields: HAND_FIELDS, fallback: { raised: secretsOf(state, seat).handRaised } }),
  take({ state }, seat, { raised }) {
    secretsOf(state, seat).handRaised = raised;
  },
});

/** [1.04.5] */
const showCard = aside('show-card', {
  form(state, seat) {
    const { hand } = secretsOf(state, seat);
    const [card] = hand;
    if (!card) return null;
    const rivals = otherPlayers(state.board, seat);
    const [to] = rivals;
    return to === undefined
      ? null
      : { fields: [choice('card', distinct(hand)), choice('to', rivals)], fallback: { card, to } };
  },
  take(play, seat, { card, to }) {
    tell(play, { type: 'cards-seen', seat, cards: [card], cause: 'shown', audience: [seat, to] });
  },
});

export const ASIDES: readonly Aside[] = [
  earlyVote,
  takeBackVote,
  raiseHand,
  setStops,
  showCard,
  ...DEAL_ASIDES,
  ...ORDER_ASIDES,
];

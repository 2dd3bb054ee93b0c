import { choice, subset } from '../../../kernel/decision.ts';
import { frozen } from '../../../kernel/json.ts';
import { distinct } from '../../../kernel/lists.ts';
import { STOPS } from '../data/stops.ts';
import { aside } from '../engine/procedure.ts';
import type { RuleSet } from '../engine/rulebook.ts';
import { otherPlayers, secretsOf } from '../model/factions.ts';
import { tell } from '../model/scene.ts';
import { lastRansom, ransom } from './captivity.ts';
import { emptyFaction } from './empty-faction.ts';
import { callVeterans } from './veterans.ts';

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

/** What can come up in any phase. */
export const commonRules: RuleSet = {
  procedures: { 'empty-faction': emptyFaction, 'last-ransom': lastRansom },
  acts: [ransom, callVeterans],
  asides: [raiseHand, setStops, showCard],
};

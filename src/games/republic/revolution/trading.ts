import { branches, choice } from '../../../kernel/decision.ts';
import { at, countOf, remove } from '../../../kernel/lists.ts';
import { otherPlayers, playersIn, secretsOf } from '../basics/factions.ts';
import { cardsField, cardsIn, copiesHeld, moveCards, seatsWithCards } from '../basics/hands.ts';
import type { CardId } from '../cards/decks.ts';
import { cardDebtsAmong, dueInPrivate, putOff } from '../deals/falling-due.ts';
import { creditCards, waiveCards } from '../deals/handing-over.ts';
import type { Play } from '../flow/play.ts';
import { tell } from '../flow/play.ts';
import type { Procedure } from '../flow/procedure.ts';
import { alwaysAsked, question } from '../flow/procedure.ts';
import type { Offer, State, StepOf } from '../state/state.ts';

/** Whose word an offer is waiting for: first the side it was made to, and then, if that asks to swap, its maker's. */
const awaits = ({ from, to, asked }: Offer) => (asked === null ? to : from);

function offerAwaiting(state: State, seat: number): Offer {
  const waiting = state.offers.filter((offer) => awaits(offer) === seat);
  return at(waiting, 0);
}

function stillHolds(state: State, seat: number, cards: readonly CardId[]): boolean {
  return cards.every((card) => copiesHeld(state, seat, card) >= countOf(cards, (one) => one === card));
}

function close(play: Play, { undone }: StepOf<'trading'>, offer: Offer, agreed: boolean): void {
  const { state } = play;
  const { from, to, cards } = offer;
  const asked = offer.asked ?? [];
  const before = traders(state);
  remove(play.state.offers, offer);
  if (agreed && stillHolds(play.state, from, cards) && stillHolds(play.state, to, asked)) {
    moveCards(play, from, to, cards, 'trade');
    moveCards(play, to, from, asked, 'trade');
    creditCards(play, from, to, cards);
    creditCards(play, to, from, asked);
    // A faction that had no card to trade has one now.
    undone.push(...traders(state).filter((one) => ![...before, ...undone].includes(one)));
    // To wait again for one who has finished would tell the table that he owes what he has just been given.
    if (!undone.includes(to)) putOff(cardDebtsAmong(state, to, cards));
    if (!undone.includes(from)) putOff(cardDebtsAmong(state, from, asked));
  } else {
    if (!agreed && offer.asked === null) waiveCards(play, from, to, cards);
    // A swap that falls through is neither side's refusal to pay, and he may have no way to offer the card again.
    if (offer.asked) putOff([...cardDebtsAmong(state, from, cards, to), ...cardDebtsAmong(state, to, asked, from)]);
    tell(play, { type: 'offer-closed', from, to, audience: [from, to] });
  }
}

/** Those who hold a card, and have asked to be waited for or owe one in private. Anybody can be made an offer. */
export function traders(state: State): number[] {
  const players = playersIn(state.board);
  if (players.length < 2) return [];
  return seatsWithCards(state).filter(
    (seat) =>
      players.includes(seat) &&
      (secretsOf(state, seat).stops.includes('trading') || dueInPrivate(state, seat, 'card').length > 0),
  );
}

/** [1.11.1] */
export const trading: Procedure<'trading'> = {
  stages: {
    trade: {
      together: true,
      questions: [
        question('answer-offer', {
          discreet: true,
          // An answer that comes late must not land on the next offer.
          id(_, state, seat) {
            const { from, to, cards, asked } = offerAwaiting(state, seat);
            return ['offer', state.pause.number, from, to, ...cards, 'for', ...(asked ?? [])].join('-');
          },
          unasked: alwaysAsked,
          who: ({ offers }) => offers.map(awaits),
          form(state, _, seat) {
            const inReturn = offerAwaiting(state, seat).asked ? [] : [cardsField(secretsOf(state, seat).hand, 0)];
            return {
              fields: [branches('accept', [{ value: false }, { value: true, fields: inReturn }])],
              fallback: { accept: false },
            };
          },
          answer(play, step, seat, { accept, cards }) {
            const offer = offerAwaiting(play.state, seat);
            const inReturn = cardsIn(cards ?? {});
            if (inReturn.length === 0) {
              close(play, step, offer, accept);
            } else {
              offer.asked = inReturn;
              // It joins the back of the queue, so as not to displace an offer that its maker is looking at.
              remove(play.state.offers, offer);
              play.state.offers.push(offer);
              tell(play, {
                type: 'cards-seen',
                seat,
                cards: [...inReturn],
                cause: 'offered',
                audience: [seat, offer.from],
              });
            }
            return 'again';
          },
        }),
        question('finish-trading', {
          unasked: alwaysAsked,
          // Everyone sees who is awaited here, so it must not depend on the offers.
          who: (_, { undone }) => undone,
          form: () => ({ fields: [], fallback: {} }),
          answer({ state, absent }, step, seat) {
            if (absent === seat) putOff(dueInPrivate(state, seat, 'card'));
            remove(step.undone, seat);
            return 'again';
          },
        }),
        question('offer-cards', {
          optional: true,
          who: (state, { undone }) =>
            undone.filter(
              (seat) => secretsOf(state, seat).hand.length > 0 && !state.offers.some(({ from }) => from === seat),
            ),
          form(state, _, seat) {
            const { hand } = secretsOf(state, seat);
            const rivals = otherPlayers(state.board, seat);
            return {
              fields: [choice('to', rivals), cardsField(hand, 1)],
              fallback: { to: at(rivals, 0), cards: { [at(hand, 0)]: 1 } },
            };
          },
          answer(play, _, seat, answer) {
            const { to } = answer;
            const cards = cardsIn(answer.cards);
            play.state.offers.push({ from: seat, to, cards, asked: null });
            tell(play, { type: 'cards-seen', seat, cards: [...cards], cause: 'offered', audience: [seat, to] });
            return 'again';
          },
        }),
      ],
    },
  },
};

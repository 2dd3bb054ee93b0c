import { branches, choice } from '../../../../kernel/decision.ts';
import { at, countOf, remove } from '../../../../kernel/lists.ts';
import { cardsField, cardsIn, copiesHeld, moveCards, seatsWithCards } from '../../common/hands.ts';
import type { CardId } from '../../data/cards/decks.ts';
import type { Play } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { alwaysAsked, question } from '../../engine/procedure.ts';
import { otherPlayers, playersIn, secretsOf } from '../../model/factions.ts';
import { tell } from '../../model/scene.ts';
import type { Offer, State, StepOf } from '../../model/state.ts';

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
  const { state, rules } = play;
  const { from, to, cards } = offer;
  const asked = offer.asked ?? [];
  const before = traders(play);
  remove(state.offers, offer);
  const traded = agreed && stillHolds(state, from, cards) && stillHolds(state, to, asked);
  if (traded) {
    moveCards(play, from, to, cards, 'trade');
    moveCards(play, to, from, asked, 'trade');
    for (const credit of rules.on('cards-traded')) {
      credit(play, from, to, cards);
      credit(play, to, from, asked);
    }
    // A faction that had no card to trade has one now.
    undone.push(...traders(play).filter((one) => ![...before, ...undone].includes(one)));
  }
  for (const closed of rules.on('offer-closed'))
    closed(play, offer, traded ? 'traded' : agreed ? 'void' : 'refused', undone);
  if (!traded) tell(play, { type: 'offer-closed', from, to, audience: [from, to] });
}

/** Those who hold a card, and have asked to be waited for or must be. Anybody can be made an offer. */
export function traders({ state, rules }: Play): number[] {
  const players = playersIn(state.board);
  if (players.length < 2) return [];
  return seatsWithCards(state).filter(
    (seat) =>
      players.includes(seat) &&
      (secretsOf(state, seat).stops.includes('trading') || rules.on('must-trade').some((must) => must(state, seat))),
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
          answer(_, step, seat) {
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

import type { EventOf } from '../../model/events.ts';
import type { Order, OrderFacts } from '../../model/modules/orders.ts';
import { HABITS, lapseInWords, ORDER_SUBJECTS, orderInWords } from '../orders.ts';
import { faction, type Phrase, say, topic, who } from '../phrase.ts';
import { talents } from '../things.ts';
import { detail, normal, type Tellers } from './sentence.ts';

const STANDING_ORDER = topic('standing-order', 'standing order');

function orderOf(seat: number, { kind }: Order): Phrase {
  return say`In secret, ${faction(seat)}’s ${STANDING_ORDER} ${ORDER_SUBJECTS[kind]}`;
}

const termsOf = (order: Order): Phrase => say`The order was to ${orderInWords(order)}`;

/** What an order about money really did. */
function deedOf({ order, talents: amount, short }: EventOf<'order-followed'>): Phrase | null {
  if (amount === undefined) return null;
  if (order.kind === 'auction') {
    if (amount > 0)
      return say`bid ${talents(amount)} with ${who(order.senator)}${short && ', which was all that he had'}`;
    return order.ceiling > 0 ? say`made no bid, as the bidding had reached its limit` : null;
  }
  if (order.kind === 'income') return short ? say`had only ${talents(amount)} to share, so some went short` : null;
  const spent = say`spent ${amount > 0 ? talents(amount) : 'nothing'}`;
  return short ? say`${spent}, as the ${topic('faction-treasury')} had too little` : spent;
}

export const ORDERS: Tellers<keyof OrderFacts> = {
  'order-followed'(event) {
    const { seat, order, short } = event;
    const weigh = HABITS.includes(order.kind) && !short ? detail : normal;
    const deed = deedOf(event);
    return deed
      ? weigh(say`${orderOf(seat, order)} ${deed}.`, termsOf(order))
      : weigh(say`In secret, ${faction(seat)} acted on a ${STANDING_ORDER} to ${orderInWords(order)}.`);
  },
  'order-lapsed': ({ seat, order, why }) =>
    normal(say`${orderOf(seat, order)} lapsed. ${lapseInWords(why)}`, termsOf(order)),
};

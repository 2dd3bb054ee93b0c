import { INITIATIVES } from '../../../../games/republic/pages/data.ts';
import type { OrderKind } from '../../../../games/republic/pages/model.ts';
import {
  isAhead,
  isAligned,
  MOST_ORDERS,
  nearest,
  playing,
  presentOf,
  senatorsOf,
} from '../../../../games/republic/pages/model.ts';
import type { View } from '../../../../games/republic/pages/rules.ts';
import { grants, isSenateNear } from '../../../../games/republic/pages/rules.ts';

export const ORDER_TITLES: Readonly<Record<OrderKind, string>> = {
  vote: 'A conditional vote',
  'counter-bribe': 'Counter bribes',
  auction: 'Bid at the auction',
  income: 'Share out income',
  motion: 'Queue a motion',
  tribune: 'Ready a veto',
  assassination: 'Ready a dagger',
};

const NEEDS_SENATE: readonly OrderKind[] = ['vote', 'motion', 'tribune', 'assassination'];

function whyNoVote(view: View, seat: number): string | null {
  const vote = nearest(view, 'vote');
  if (!vote) return 'No motion is on the floor.';
  if (view.board.consulForLife) return 'Nobody votes ahead of the call under a Consul for Life.';
  if (vote.declared.includes(seat)) return 'Your faction has voted on this motion.';
  if (vote.called === seat) return 'You have been called, so vote now.';
  return presentOf(view.board, seat).length === 0 ? 'You have no senator in Rome.' : null;
}

/** Why an order of this kind cannot be given now, or null. The engine works out only the kind that has been begun. */
export function whyNoOrder(view: View, kind: OrderKind): string | null {
  const { board, own, seat } = view;
  if (!own || seat === null || board.out.includes(seat)) return 'Your faction is out of the game.';
  if (own.orders.length >= MOST_ORDERS) return `You have ${MOST_ORDERS} orders, which is the most. Cancel one first.`;
  if (board.neutrals && NEEDS_SENATE.includes(kind)) return 'Among Neutrals there are no motions or votes.';
  const senators = senatorsOf(board, seat);
  switch (kind) {
    case 'vote':
      return whyNoVote(view, seat);
    case 'motion':
      if (isSenateNear(board)) return null;
      if (!board.senate) return 'Motions can be queued from the Forum Phase until the Senate adjourns.';
      return isAhead(board, 'adjourn') ? null : 'The Senate has finished its business.';
    case 'auction':
      if (playing(board).length >= INITIATIVES) return 'Every initiative has its faction, so none is auctioned.';
      return senators.length === 0 ? 'You have no senator to bid.' : null;
    case 'tribune': {
      const powers = senators.flatMap(({ abilities }) => abilities);
      return own.hand.includes('tribune') ||
        powers.some(({ id }) => grants(id, 'tribune') || grants(id, 'land-bill-veto'))
        ? null
        : 'You hold no Tribune card, and no statesman of yours has a veto.';
    }
    case 'assassination':
      if (senators.length === 0) return 'You have no senator to strike the blow.';
      return board.senators.some((one) => isAligned(one) && one.seat !== seat) ? null : 'No rival has a senator.';
    default:
      return null;
  }
}

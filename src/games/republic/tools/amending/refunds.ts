import type { Past } from '../../../../kernel/amending.ts';
import { countOf, sumOf } from '../../../../kernel/lists.ts';
import type { RepublicTypes } from '../../engine/view.ts';
import type { Board } from '../../model/board.ts';
import type { RepublicEvent } from '../../model/events.ts';

const tribunesIn = (cards: readonly string[]): number => countOf(cards, (card) => card === 'tribune');

/** Laws and the trials of assassins are the only other business that no senator moves. */
function isTribunesMotion(event: RepublicEvent): boolean {
  if (event.type !== 'tabled' || event.mover !== null) return false;
  return event.business.kind !== 'law' && event.business.kind !== 'special-prosecution';
}

/** For each Tribune who gave up the floor, and so was spent with no event to say so, the number of events before that. */
export function tribunesWithdrawn(actions: Past<RepublicTypes>['actions']): number[] {
  const places: number[] = [];
  let isBundling = false;
  for (const { action, after } of actions) {
    if (action.type !== 'propose') continue;
    // Anybody may withdraw a bundle that he has begun, and he keeps the floor.
    if (action.business === 'withdraw' && !isBundling) places.push(after);
    isBundling = 'more' in action && action.more;
  }
  return places;
}

/** The seats that played a Tribune card and never had their say. The last to claim the floor is heard first. */
function unheard(events: readonly RepublicEvent[], withdrawn: readonly number[]): number[] {
  const waiting: { seat: number; isCard: boolean }[] = [];
  let isVetoing = false;
  for (const [place, event] of events.entries()) {
    if (event.type === 'tribune-used') {
      isVetoing = event.use === 'veto';
      if (!isVetoing) waiting.push({ seat: event.seat, isCard: events[place - 1]?.type === 'card-played' });
    } else if (isTribunesMotion(event) || (event.type === 'tribune-cancelled' && !isVetoing)) waiting.pop();
    else if (event.type === 'tribune-cancelled' || event.type === 'vetoed') isVetoing = false;
    for (const after of withdrawn) if (after === place + 1) waiting.pop();
  }
  return waiting.flatMap(({ seat, isCard }) => (isCard ? seat : []));
}

/** A Tribune that came to nothing goes back to its hand without a word, and is missed from the discards. */
export function seatsRefunded(
  before: Board,
  events: readonly RepublicEvent[],
  after: Board,
  withdrawn: readonly number[],
): number[] {
  const played = countOf(events, (event) => event.type === 'card-played' && event.card === 'tribune');
  const discarded = sumOf(events, (event) => (event.type === 'discarded' ? tribunesIn(event.cards) : 0));
  const missing = tribunesIn(before.discards) + played + discarded - tribunesIn(after.discards);
  const seats = unheard(events, withdrawn).filter((seat) => !after.out.includes(seat));
  return missing > 0 ? seats.slice(-missing) : [];
}

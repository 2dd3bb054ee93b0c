import type { Play } from '../../engine/play.ts';
import type { Board, Phase } from '../../model/board.ts';
import type { EventOf, RepublicEvent } from '../../model/events.ts';
import { findSenator } from '../../model/senators.ts';
import { countDispute } from './disputes.ts';
import { creditTalents } from './handing-over.ts';
import { dropOffer, isForThisTurn, occasionOf, settleTerm } from './ledger.ts';
import { everyDeal, isOwed, isStruck, termsIn } from './terms.ts';
import { expiryOf, verdictOf } from './verdicts.ts';

// Terms are judged from the events that the phases tell.

function turnPage(play: Play, phase: Phase): void {
  const { board, state } = play;
  for (const debt of termsIn(everyDeal(state)).filter(isOwed)) {
    const { term } = debt;
    const verdict = expiryOf(debt, phase);
    if (verdict) settleTerm(play, debt, verdict, verdict === 'void' ? 'no-occasion' : 'deed');
    if (phase === 'senate' && occasionOf(term.promise)) term.due = true;
    if (isForThisTurn(board, term.promise)) term.due = true;
    if (term.dispute && isStale(board, term.dispute.turn)) countDispute(play, debt, true);
  }
  for (const deal of everyDeal(state))
    if (!isStruck(deal) && isStale(board, deal.turn)) dropOffer(play, deal, null, 'lapsed');
}

/** An offer or a dispute waits for the rest of its turn, and all of the next. */
function isStale(board: Board, turn: number): boolean {
  return board.turn > turn + 1;
}

/** A deal cannot outlive a party, nor a term the senator whom it names. A statesman steps into his family's place. */
function followSubjects(
  play: Play,
  event: EventOf<'died'> | EventOf<'faction-out'> | EventOf<'statesman-played'>,
): void {
  for (const deal of everyDeal(play.state)) {
    const lost = deal.terms.filter(({ by, to, promise }) => {
      if (event.type === 'faction-out') return by === event.seat || to === event.seat;
      if (!('senator' in promise) || promise.senator === null) return false;
      if (event.type === 'statesman-played' && promise.senator === event.onto) promise.senator = event.senator;
      return event.type === 'died' && promise.senator === event.senator;
    });
    if (isStruck(deal)) for (const term of lost) settleTerm(play, { deal, term }, 'unable', 'subject-gone');
    else if (lost.length > 0 || (event.type === 'faction-out' && deal.parties.includes(event.seat)))
      dropOffer(play, deal, null, 'lapsed');
  }
  // A dispute may have been waiting for that faction's vote.
  if (event.type === 'faction-out') for (const debt of termsIn(play.board.deals)) countDispute(play, debt, false);
}

/** For the events of one stage of one step, while the state is still as they left it. */
export function watchDeals(play: Play, events: readonly RepublicEvent[]): void {
  for (const event of events) {
    if (event.type === 'phase-began') {
      turnPage(play, event.phase);
    } else if (event.type === 'died' || event.type === 'faction-out' || event.type === 'statesman-played') {
      followSubjects(play, event);
    } else if (event.type === 'paid' && event.cause === 'gift') {
      const by = typeof event.from === 'number' ? event.from : findSenator(play.board, event.from)?.seat;
      if (typeof by === 'number' && typeof event.to === 'number') creditTalents(play, by, event.to, event.talents);
    } else {
      for (const debt of termsIn(everyDeal(play.state)).filter(isOwed)) {
        const verdict = verdictOf(play.state, debt, event);
        if (verdict) settleTerm(play, debt, verdict, 'deed');
      }
    }
  }
}

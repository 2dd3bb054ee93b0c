import { isInForum } from '../basics/concessions.ts';
import { findSenator, holderOf } from '../basics/senators.ts';
import type { EventOf, RepublicEvent } from '../events.ts';
import { isControlled } from '../flow/control.ts';
import type { Play } from '../flow/play.ts';
import { enclosing } from '../flow/play.ts';
import { fits } from '../senate/business/describing.ts';
import { chairOf } from '../senate/sitting.ts';
import type { Board, Phase } from '../state/board.ts';
import type { SenatorId } from '../state/parts.ts';
import type { State } from '../state/state.ts';
import { countDispute } from './disputes.ts';
import { dropOffer, occasionOf, settleTerm } from './ledger.ts';
import { nominates } from './nominations.ts';
import type { PLEDGES, Term, TermStatus } from './shapes.ts';
import type { Debt } from './terms.ts';
import { everyDeal, isOwed, isStruck, termsIn } from './terms.ts';

// The phases know nothing of deals. Each term is judged from the events that they tell.

type Verdict = Exclude<TermStatus, 'open'> | null;

/** What an event does to a term that is owed. */
function verdictOf(state: State, { deal, term }: Debt, event: RepublicEvent): Verdict {
  const { board } = state;
  const { by, to, promise } = term;
  const seatOf = (id: SenatorId | null) => findSenator(board, id)?.seat;
  switch (promise.kind) {
    case 'talents':
      if (event.type !== 'paid' || event.cause !== 'gift' || event.to !== to) return null;
      if ((typeof event.from === 'number' ? event.from : seatOf(event.from)) === by) term.paid += event.talents;
      return term.paid >= promise.talents ? 'kept' : null;
    case 'card': {
      const traded =
        event.type === 'cards-seen' && event.cause === 'trade' && event.seat === by && event.audience?.includes(to);
      return traded && event.cards.includes(promise.card) ? 'kept' : null;
    }
    case 'vote':
      if (event.type !== 'voted' || event.seat !== by || !fits(promise, enclosing(state, 'vote').business)) return null;
      if (event.ballots.length > 0 && event.ballots.every(({ stance }) => stance === promise.stance)) return 'kept';
      return deal.public || event.ballots.length === 0 || isControlled(board, by) ? 'unable' : 'broken';
    case 'nomination': {
      const moved = event.type === 'tabled' || event.type === 'unopposed';
      if (moved && nominates(promise, event.business)) return 'kept';
      const chose = event.type === 'tabled' && event.business.kind === promise.office && seatOf(event.mover) === by;
      const adjourned = event.type === 'agenda-moved' && event.agenda === 'adjourned' && chairOf(board)?.seat === by;
      const withheld = adjourned && promise.office === 'concessions' && board.concessions.some(isInForum);
      term.passedOver ||= (chose || withheld) && !isControlled(board, by);
      return null;
    }
    case 'pledge':
      return breaches(state, term, promise.pledge, event) ? 'broken' : null;
    case 'text':
      return null;
  }
}

function breaches({ board }: State, { by, to }: Term, pledge: (typeof PLEDGES)[number], event: RepublicEvent): boolean {
  const seatOf = (id: SenatorId | undefined) => findSenator(board, id)?.seat;
  if (pledge === 'spare')
    return event.type === 'assassination-began' && seatOf(event.assassin) === by && seatOf(event.target) === to;
  if (pledge === 'stay-loyal') return event.type === 'revolt-declared' && seatOf(event.senator) === by;
  const tookRome = event.type === 'office-taken' && event.office === 'rome-consul' && seatOf(event.senator) === by;
  return tookRome && holderOf(board, 'field-consul')?.seat === to;
}

/** What becomes of a term that is still owed as a phase begins, if its chance has just gone by. */
function expiryOf({ deal, term }: Debt, phase: Phase): Verdict {
  const { promise, due, passedOver } = term;
  if (promise.kind === 'talents') return due && phase === 'forum' ? 'broken' : null;
  if (promise.kind === 'card') return due && phase === 'mortality' ? 'broken' : null;
  if (promise.kind === 'pledge' && promise.pledge === 'stay-loyal') return phase === 'mortality' && due ? 'kept' : null;
  if (!due || phase !== 'combat') return null;
  if (promise.kind === 'nomination') return passedOver && !deal.public ? 'broken' : 'unable';
  return promise.kind === 'pledge' ? 'kept' : 'void';
}

function turnPage(play: Play, phase: Phase): void {
  const { board, state } = play;
  for (const debt of termsIn(everyDeal(state)).filter(isOwed)) {
    const { term } = debt;
    const verdict = expiryOf(debt, phase);
    if (verdict) settleTerm(play, debt, verdict, verdict === 'void' ? 'no-occasion' : 'deed');
    if (phase === 'senate' && occasionOf(term.promise)) term.due = true;
    if (phase === 'revolution' && term.promise.kind === 'pledge' && !occasionOf(term.promise)) term.due = true;
    if (term.dispute && isStale(board, term.dispute.turn)) countDispute(play, debt, true);
  }
  for (const deal of everyDeal(state)) if (!isStruck(deal) && isStale(board, deal.turn)) dropOffer(play, deal, null);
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
      dropOffer(play, deal, null);
  }
}

/** For the events of one stage of one step, while the state is still as they left it. */
export function watchDeals(play: Play, events: readonly RepublicEvent[]): void {
  for (const event of events) {
    if (event.type === 'phase-began') {
      turnPage(play, event.phase);
    } else if (event.type === 'died' || event.type === 'faction-out' || event.type === 'statesman-played') {
      followSubjects(play, event);
    } else {
      for (const debt of termsIn(everyDeal(play.state)).filter(isOwed)) {
        const verdict = verdictOf(play.state, debt, event);
        if (verdict) settleTerm(play, debt, verdict, 'deed');
        // One gift or one card pays one debt.
        if (verdict && (event.type === 'paid' || event.type === 'cards-seen')) break;
      }
    }
  }
}

import { isInForum } from '../../common/concessions.ts';
import type { Board, Phase } from '../../model/board.ts';
import { isControlled } from '../../model/control.ts';
import type { RepublicEvent } from '../../model/events.ts';
import type { Term, TermStatus, Undertaking } from '../../model/modules/deals.ts';
import { fits } from '../../model/motions.ts';
import type { SenatorId } from '../../model/parts.ts';
import { nearest } from '../../model/scene.ts';
import { findSenator, holderOf } from '../../model/senators.ts';
import type { State } from '../../model/state.ts';
import { chairOf } from '../../phases/senate/sitting.ts';
import { nominates } from './nominations.ts';
import type { Debt } from './terms.ts';

// Whether a promise about the Senate or the legions has been kept.

type Verdict = Exclude<TermStatus, 'open'> | null;
type Promised<Kind> = Extract<Undertaking, { kind: Kind }>;

const seatOf = (board: Board, id: SenatorId | null) => findSenator(board, id)?.seat;

function vetoerIn(board: Board, event: RepublicEvent): number | null | undefined {
  if (event.type === 'pontifex-vetoed') return seatOf(board, event.senator);
  return event.type === 'tribune-used' && event.use === 'veto' ? event.seat : null;
}

/** His own veto counts as a No, once it stands. */
function onVote(state: State, { deal, term }: Debt, promise: Promised<'vote'>, event: RepublicEvent): Verdict {
  const { board } = state;
  if (event.type === 'vetoed') return term.passedOver && fits(promise, event.business) ? 'kept' : null;
  if (event.type === 'tribune-cancelled' || event.type === 'lapsed') term.passedOver = false;
  const vote = nearest(state, 'vote');
  if (!vote || !fits(promise, vote.business)) return null;
  const failure = deal.public || isControlled(board, term.by) ? 'unable' : 'broken';
  if (vetoerIn(board, event) === term.by) {
    if (promise.stance === 'yes') return failure;
    term.passedOver = true;
  }
  if (event.type !== 'voted' || event.seat !== term.by) return null;
  if (event.ballots.length === 0) return 'unable';
  return event.ballots.every(({ stance }) => stance === promise.stance) ? 'kept' : failure;
}

function onNomination(board: Board, term: Term, promise: Promised<'nomination'>, event: RepublicEvent): Verdict {
  const { by } = term;
  const moved = event.type === 'tabled' || event.type === 'unopposed';
  if (moved && nominates(promise, event.business)) return 'kept';
  const chose = event.type === 'tabled' && event.business.kind === promise.office && seatOf(board, event.mover) === by;
  const adjourned = event.type === 'agenda-moved' && event.agenda === 'adjourned' && chairOf(board)?.seat === by;
  const withheld =
    adjourned &&
    promise.office === 'concessions' &&
    board.concessions.some((one) => isInForum(one) && (promise.prize ?? one.id) === one.id);
  term.passedOver ||= (chose || withheld) && !isControlled(board, by);
  return null;
}

function onPledge(board: Board, { by, to }: Term, { pledge }: Promised<'pledge'>, event: RepublicEvent): Verdict {
  const isHis = (id: SenatorId) => seatOf(board, id) === by;
  if (pledge === 'spare') {
    const struck = event.type === 'assassination-began' && isHis(event.assassin) && seatOf(board, event.target) === to;
    return struck ? 'broken' : null;
  }
  if (pledge === 'stay-loyal') {
    const declared = event.type === 'revolt-declared' && isHis(event.senator);
    return declared || (event.type === 'revolt-began' && event.secondaries.some(isHis)) ? 'broken' : null;
  }
  if (event.type !== 'office-taken' || event.office !== 'rome-consul') return null;
  const [rome, field] = [seatOf(board, event.senator), holderOf(board, 'field-consul')?.seat];
  if (rome === to && field === by) return 'kept';
  if (rome !== by || field !== to) return null;
  return isControlled(board, by) ? 'unable' : 'broken';
}

/** What an event does to a term that is owed. */
export function verdictOf(state: State, debt: Debt, event: RepublicEvent): Verdict {
  const { term } = debt;
  const { promise } = term;
  if (promise.kind === 'vote') return onVote(state, debt, promise, event);
  if (promise.kind === 'nomination') return onNomination(state.board, term, promise, event);
  return promise.kind === 'pledge' ? onPledge(state.board, term, promise, event) : null;
}

/** What becomes of a term that is still owed as a phase begins, if its chance has just gone by. */
export function expiryOf({ deal, term }: Debt, phase: Phase): Verdict {
  const { promise, due, passedOver } = term;
  if (!due) return null;
  // To call a private default inability would tell the other side what is in a hand or a treasury.
  if (promise.kind === 'talents') return !deal.public && phase === 'forum' ? 'broken' : null;
  if (promise.kind === 'card') return !deal.public && phase === 'mortality' ? 'broken' : null;
  if (promise.kind === 'pledge' && promise.pledge === 'stay-loyal') return phase === 'mortality' ? 'kept' : null;
  if (phase !== 'combat') return null;
  if (promise.kind === 'nomination') return passedOver && !deal.public ? 'broken' : 'unable';
  return promise.kind === 'pledge' && promise.pledge === 'spare' ? 'kept' : 'void';
}

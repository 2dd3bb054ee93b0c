import type { Play } from '../../engine/play.ts';
import type { Proposal, RepublicAction } from '../../model/actions.ts';
import { secretsOf } from '../../model/factions.ts';
import type { Deal, Term, Undertaking } from '../../model/modules/deals.ts';
import type { Order } from '../../model/modules/orders.ts';
import { fits } from '../../model/motions.ts';
import { nearest } from '../../model/scene.ts';
import type { State } from '../../model/state.ts';
import { earlyAnswer, forgetEarlyVote } from '../../phases/senate/early-votes.ts';
import { dueInPrivate, owedInPrivate } from '../deals/handing-over.ts';
import { binds } from '../deals/terms.ts';
import { lapseOrder } from './book.ts';

// A player may break a promise that the game does not enforce, but nothing that answers for him does so unasked.

function passesOver(promise: Undertaking, proposal: Proposal): boolean {
  if (promise.kind !== 'nomination') return false;
  if (proposal.business === 'adjourn') return promise.office === 'concessions';
  const named = Object.values(proposal).flat();
  const keeps = named.includes(promise.senator) && (promise.prize === null || named.includes(promise.prize));
  return proposal.business === promise.office && !keeps;
}

function votesAgainst(state: State, promise: Undertaking, stance: string): boolean {
  const vote = nearest(state, 'vote');
  return promise.kind === 'vote' && !!vote && fits(promise, vote.business) && promise.stance !== stance;
}

/** Whether this answer would break a private promise, or let its moment go by. */
export function risksWord(state: State, seat: number, action: RepublicAction): boolean {
  if (state.privateDeals.length === 0) return false;
  if (action.type === 'redistribute') return dueInPrivate(state, seat, 'talents').length > 0;
  return owedInPrivate(state, seat).some(({ promise }) =>
    action.type === 'vote'
      ? votesAgainst(state, promise, action.stance)
      : action.type === 'propose' && passesOver(promise, action),
  );
}

function isReadiedAgainst(order: Order, { to, promise }: Term): boolean {
  if (order.kind === 'assassination')
    return promise.kind === 'pledge' && promise.pledge === 'spare' && order.owner === to;
  if (order.kind !== 'tribune' || promise.kind !== 'vote') return false;
  const sameMan = [null, 'own', promise.senator].includes(order.senator) || promise.senator === null;
  return promise.stance === 'yes' && promise.business === order.business && sameMan;
}

/** A new promise outranks the vetoes, daggers and early votes that were readied against it. */
export function standDown(play: Play, deal: Deal): void {
  const { state } = play;
  const vote = nearest(state, 'vote');
  for (const term of deal.terms.filter((one) => !binds(deal, one))) {
    const { by, promise } = term;
    for (const order of secretsOf(state, by).orders.filter((one) => isReadiedAgainst(one, term))) {
      lapseOrder(play, by, order, 'promised');
      state.pause.intents = state.pause.intents.filter((intent) => intent.seat !== by || intent.order !== order.id);
    }
    const early = vote && earlyAnswer(state, vote, by);
    if (early && votesAgainst(state, promise, early.stance)) forgetEarlyVote(state, by, vote);
  }
}

import type { Board } from '../../model/board.ts';
import type { Business } from '../../model/business.ts';
import { isControlled } from '../../model/control.ts';
import type { Clause, Deal, Term, Undertaking } from '../../model/modules/deals.ts';
import { fits } from '../../model/motions.ts';
import { findSenator } from '../../model/senators.ts';
import type { State } from '../../model/state.ts';

// Reading deals. Only public ones are on the board, so whatever takes a board cannot see a private one.

export function isStruck({ parties, signed }: Deal): boolean {
  return signed.length === parties.length;
}

export function everyDeal({ board, privateDeals }: { board: Board; privateDeals: readonly Deal[] }): Deal[] {
  return [...board.deals, ...privateDeals];
}

export function dealsOf(holder: { board: Board; privateDeals: readonly Deal[] }, seat: number): Deal[] {
  return everyDeal(holder).filter(({ parties }) => parties.includes(seat));
}

/** A term, with the deal that it is in. */
export interface Debt {
  readonly deal: Deal;
  readonly term: Term;
}

export function nameOfTerm({ deal, term }: Debt): string {
  return `${deal.id}/${deal.terms.indexOf(term)}`;
}

export function nameOfOffer({ id, revision }: Deal): string {
  return `${id}/${revision}`;
}

/** Every term of the deals that have been struck, oldest first. */
export function termsIn(deals: readonly Deal[]): Debt[] {
  const debts: Debt[] = [];
  for (const deal of deals) if (isStruck(deal)) for (const term of deal.terms) debts.push({ deal, term });
  return debts;
}

/** It is open, and waits on no other term. */
export function isOwed({ deal, term }: Debt): boolean {
  return term.status === 'open' && (term.after === null || deal.terms[term.after]?.status === 'kept');
}

/** The talents still to be paid, or the one card. */
export function leftToGive({ promise, paid }: Term): number {
  return promise.kind === 'talents' ? promise.talents - paid : 1;
}

/** A pledge never binds, so in public its breach frees nobody from what does [1.04.3]. */
export function isGroundToCallOff({ deal, term }: Debt): boolean {
  return (term.status === 'unable' || term.status === 'broken') && !(deal.public && term.promise.kind === 'pledge');
}

/** Whether the game itself holds the promiser to it. */
export function binds(deal: Pick<Deal, 'public'>, { promise }: Clause): boolean {
  return deal.public && promise.kind !== 'pledge' && promise.kind !== 'text';
}

/** What a faction is bound to now. A Consul for Life answers for it in the Senate, and he has promised nothing. */
export function bindingOn(board: Board, seat: number): Undertaking[] {
  if (board.deals.length === 0 || isControlled(board, seat)) return [];
  return termsIn(board.deals)
    .filter((debt) => debt.term.by === seat && isOwed(debt) && binds(debt.deal, debt.term))
    .map(({ term }) => term.promise);
}

/** How a faction has given its public word to vote, if it can still do so. Of two promises, the earlier holds. */
export function promisedStance(board: Board, seat: number, business: Business): 'yes' | 'no' | null {
  const promise = bindingOn(board, seat).find((one) => one.kind === 'vote' && fits(one, business));
  if (promise?.kind !== 'vote') return null;
  const sponsors = business.kind === 'repeal' && findSenator(board, business.sponsor)?.seat === seat;
  return sponsors && promise.stance === 'no' ? null : promise.stance;
}

export function clauseOf({ by, to, after, promise }: Clause): Clause {
  return { by, to, after, promise: { ...promise } };
}

/** What every event says of a deal, and who may hear it. */
export function about({ id, public: open, parties }: Deal): { deal: string; public: boolean; audience?: number[] } {
  return open ? { deal: id, public: true } : { deal: id, public: false, audience: parties.slice() };
}

/** Most games have none, and the flow asks at every step. */
export function hasDeals({ board, privateDeals }: State): boolean {
  return board.deals.length > 0 || privateDeals.length > 0;
}

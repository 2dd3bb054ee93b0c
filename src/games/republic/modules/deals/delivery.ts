import { same } from '../../../../kernel/json.ts';
import { at, sumOf } from '../../../../kernel/lists.ts';
import { copiesHeld, moveCards } from '../../common/hands.ts';
import { pay } from '../../common/money.ts';
import type { Play } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { secretsOf } from '../../model/factions.ts';
import type { Term } from '../../model/modules/deals.ts';
import { loyalAndFreeOf } from '../../model/senators.ts';
import type { State } from '../../model/state.ts';
import { settleTerm } from './ledger.ts';
import type { Debt } from './terms.ts';
import { hasDeals, isGroundToCallOff, isOwed, leftToGive, termsIn } from './terms.ts';

/** How much the promiser has of what he owes. A rebel's money, and a captive's, is out of the faction's reach. */
function stockFor(state: State, { by, promise }: Term): number {
  if (promise.kind === 'card') return copiesHeld(state, by, promise.card);
  return secretsOf(state, by).treasury + sumOf(loyalAndFreeOf(state.board, by), ({ talents }) => talents);
}

/** The first party who would fall short, if these terms of one deal were met in the order written. */
function defaulterIn(state: State, debts: readonly Debt[]): number | undefined {
  const terms = debts.map(({ term }) => term);
  return terms.find((term, place) => {
    const earlier = terms
      .slice(0, place)
      .filter(({ promise }) => promise.kind !== 'card' || same(promise, term.promise));
    const gained = sumOf(earlier, (one) => leftToGive(one) * (Number(one.to === term.by) - Number(one.by === term.by)));
    return stockFor(state, term) + gained < leftToGive(term);
  })?.by;
}

/**
 * The oldest deal goes first, unless a party is short: then a later one in which he gives nothing may yet supply him.
 * One who is still short goes before the rest of his deal, so that nothing is handed to him meanwhile.
 */
function nextOf(state: State, deals: readonly (readonly Debt[])[]): Debt {
  const defaulters = deals.map((debts) => defaulterIn(state, debts));
  const sound = deals.find(
    (debts, place) => !debts.some(({ term }) => defaulters.slice(0, place + 1).includes(term.by)),
  );
  return at(sound ?? at(deals, 0).filter(({ term }) => term.by === defaulters[0]), 0);
}

/** As much of it as he can. His senators' purses go first, since all can see them and none his Faction Treasury. */
function deliver(play: Play, debt: Debt): void {
  const { board, state } = play;
  const { term } = debt;
  const { by, to, promise } = term;
  const whole = stockFor(state, term) >= leftToGive(term);
  if (promise.kind === 'card' && whole) moveCards(play, by, to, [promise.card], 'deal');
  if (promise.kind === 'talents') {
    for (const purse of [...loyalAndFreeOf(board, by).sort((a, b) => b.talents - a.talents), by]) {
      const held = typeof purse === 'number' ? secretsOf(state, by).treasury : purse.talents;
      const talents = Math.min(leftToGive(term), held);
      pay(play, purse, to, talents, 'deal');
      term.paid += talents;
    }
  }
  settleTerm(play, debt, whole ? 'kept' : 'unable', 'deed');
}

/** The game may not have paused since he was let down, so what he owes waits a turn, for him to call it off. */
function isHeldBack({ deal, term }: Debt): boolean {
  return !term.due && deal.terms.some((other) => other.to === term.by && isGroundToCallOff({ deal, term: other }));
}

/** What is owed under public deals changes hands as the window opens. What is owed in private falls due [1.04.3, 1.04.4]. */
export const honourDeals: Procedure<'honour-deals'> = {
  stages: {
    deliver(play, { kind }) {
      const { board, state } = play;
      if (!hasDeals(state)) return;
      const held: Term[] = [];
      const isPending = (debt: Debt) => debt.term.promise.kind === kind && isOwed(debt) && !held.includes(debt.term);
      for (const { term } of termsIn(state.privateDeals).filter(isPending)) term.due = true;

      for (;;) {
        const open = board.deals.map((deal) => termsIn([deal]).filter(isPending)).filter(({ length }) => length > 0);
        if (open.length === 0) break;
        const debt = nextOf(state, open);
        if (isHeldBack(debt)) held.push(debt.term);
        else deliver(play, debt);
      }
      for (const term of held) term.due = true;
    },
  },
};

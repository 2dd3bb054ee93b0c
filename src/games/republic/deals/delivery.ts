import { same } from '../../../kernel/json.ts';
import { countOf, sumOf } from '../../../kernel/lists.ts';
import { secretsOf } from '../basics/factions.ts';
import { copiesHeld, moveCards } from '../basics/hands.ts';
import { pay } from '../basics/money.ts';
import type { Play } from '../flow/play.ts';
import type { Procedure } from '../flow/procedure.ts';
import { earners } from '../revenue/income.ts';
import type { State } from '../state/state.ts';
import { settleTerm } from './ledger.ts';
import type { Deal, Term } from './shapes.ts';
import type { Debt } from './terms.ts';
import { hasDeals, isOwed, termsIn } from './terms.ts';

/** A rebel's money, and a captive's, is out of the faction's reach. */
function meansOf(state: State, seat: number): number {
  return secretsOf(state, seat).treasury + sumOf(earners(state.board, seat), ({ talents }) => talents);
}

/** Whether the promiser has it to give, on top of these other terms of the same deal. */
function canDeliver(state: State, { by, promise }: Term, besides: readonly Term[]): boolean {
  const own = [promise, ...besides.filter((term) => term.by === by).map((term) => term.promise)];
  if (promise.kind === 'card') return copiesHeld(state, by, promise.card) >= countOf(own, (one) => same(one, promise));
  return meansOf(state, by) >= sumOf(own, (one) => (one.kind === 'talents' ? one.talents : 0));
}

/** As much of it as he can: from the Faction Treasury, and then from his richest senators. */
function deliver(play: Play, debt: Debt): void {
  const { board, state } = play;
  const { by, to, promise } = debt.term;
  const whole = canDeliver(state, debt.term, []);
  if (promise.kind === 'card' && whole) moveCards(play, by, to, [promise.card], 'deal');
  if (promise.kind === 'talents') {
    for (const purse of [by, ...earners(board, by).sort((a, b) => b.talents - a.talents)]) {
      const talents = Math.min(
        promise.talents - debt.term.paid,
        typeof purse === 'number' ? secretsOf(state, by).treasury : purse.talents,
      );
      pay(play, purse, to, talents, 'deal');
      debt.term.paid += talents;
    }
  }
  settleTerm(play, debt, whole ? 'kept' : 'unable', 'deed');
}

/** What is owed under public deals changes hands as the window opens. What is owed in private falls due [1.04.3, 1.04.4]. */
export const honourDeals: Procedure<'honour-deals'> = {
  stages: {
    deliver(play, { kind }) {
      const { board, state } = play;
      if (!hasDeals(state)) return;
      const owedIn = (deals: readonly Deal[]) =>
        termsIn(deals).filter((debt) => debt.term.promise.kind === kind && isOwed(debt));
      const defaultsIn = (deal: Deal) => {
        const debts = owedIn([deal]);
        return debts.filter(
          ({ term }, place) =>
            !canDeliver(
              state,
              term,
              debts.slice(0, place).map((earlier) => earlier.term),
            ),
        );
      };
      for (const { term } of owedIn(state.privateDeals)) term.due = true;

      // One delivery can make another possible, so the deals that can be met in full go first.
      const held: Term[] = [];
      const pending = (deal: Deal) => owedIn([deal]).filter(({ term }) => !held.includes(term));
      for (;;) {
        const open = board.deals.filter((deal) => pending(deal).length > 0);
        const deal = open.find((one) => defaultsIn(one).length === 0) ?? open[0];
        if (!deal) return;
        // What is owed to one who cannot deliver waits a turn, so that the other side can call it off.
        const defaulters = defaultsIn(deal).map(({ term }) => term.by);
        held.push(...deal.terms.filter(({ by, to }) => defaulters.includes(to) && !defaulters.includes(by)));
        for (const debt of pending(deal)) deliver(play, debt);
      }
    },
  },
};

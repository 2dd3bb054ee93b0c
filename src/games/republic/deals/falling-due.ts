import { remove } from '../../../kernel/lists.ts';
import type { CardId } from '../cards/decks.ts';
import type { State } from '../state/state.ts';
import type { Term } from './shapes.ts';
import { isOwed, termsIn } from './terms.ts';

// Nothing hands over what is owed in private, so its debtor must have his chance before he is said to have broken his word.

/** What the seat has promised in private, and owes. */
export function owedInPrivate({ privateDeals }: Pick<State, 'privateDeals'>, seat: number): Term[] {
  return termsIn(privateDeals).flatMap((debt) => (debt.term.by === seat && isOwed(debt) ? debt.term : []));
}

/** What he must hand over in this redistribution or this trading. No order or stop can answer for him meanwhile. */
export function dueInPrivate(state: State, seat: number, kind: 'talents' | 'card'): Term[] {
  return owedInPrivate(state, seat).filter(({ due, promise }) => due && promise.kind === kind);
}

/** The chance has gone through no choice of his, so they fall due again next year. */
export function putOff(terms: readonly Term[]): void {
  for (const term of terms) term.due = false;
}

/** The debts that these cards would meet, one each. With `to`, only those to that seat. */
export function cardDebtsAmong(state: State, seat: number, cards: readonly CardId[], to?: number): Term[] {
  const left = cards.slice();
  return dueInPrivate(state, seat, 'card').filter(
    (term) => (to ?? term.to) === term.to && term.promise.kind === 'card' && remove(left, term.promise.card),
  );
}

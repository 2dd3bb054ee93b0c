import { remove } from '../../../../kernel/lists.ts';
import type { CardId } from '../../data/cards/decks.ts';
import type { Play } from '../../engine/play.ts';
import type { Occasions, Pending } from '../../engine/rulebook.ts';
import type { RepublicAction } from '../../model/actions.ts';
import type { Deal, Term } from '../../model/modules/deals.ts';
import type { State } from '../../model/state.ts';
import { settleTerm } from './ledger.ts';
import type { Debt } from './terms.ts';
import { everyDeal, isOwed, leftToGive, termsIn } from './terms.ts';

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

// What a faction hands over of its own accord. Public debts are met first, or what is left of them would betray a private one.

function owedBetween(deals: readonly Deal[], by: number, to: number): Debt[] {
  return termsIn(deals).filter((debt) => debt.term.by === by && debt.term.to === to && isOwed(debt));
}

/** Each card answers for one debt. */
function metBy(cards: readonly CardId[], debts: readonly Debt[]): Debt[] {
  const left = cards.slice();
  return debts.filter(({ term: { promise } }) => promise.kind === 'card' && remove(left, promise.card));
}

export function creditTalents(play: Play, by: number, to: number, talents: number): void {
  let left = talents;
  for (const debt of owedBetween(everyDeal(play.state), by, to)) {
    if (debt.term.promise.kind !== 'talents') continue;
    const part = Math.min(left, leftToGive(debt.term));
    left -= part;
    debt.term.paid += part;
    if (leftToGive(debt.term) === 0) settleTerm(play, debt, 'kept', 'deed');
  }
}

export function creditCards(play: Play, by: number, to: number, cards: readonly CardId[]): void {
  for (const debt of metBy(cards, owedBetween(everyDeal(play.state), by, to))) settleTerm(play, debt, 'kept', 'deed');
}

/** Nobody breaks his private word because the other side will not take the card. */
function waiveCards(play: Play, by: number, to: number, cards: readonly CardId[]): void {
  for (const debt of metBy(cards, owedBetween(play.state.privateDeals, by, to)))
    settleTerm(play, debt, 'void', 'released');
}

/** A stand-in pays nothing, which is no choice of the debtor's. */
export function excuseTheAbsent({ state, absent }: Play, { faction }: Pending, { type }: RepublicAction): void {
  if (absent !== faction) return;
  if (type === 'redistribute') putOff(dueInPrivate(state, faction, 'talents'));
  if (type === 'finish-trading') putOff(dueInPrivate(state, faction, 'card'));
}

export const excuseCards: Occasions['offer-closed'] = (play, { from, to, cards, asked }, end, trading) => {
  const { state } = play;
  if (end === 'traded') {
    // To wait again for one who has finished would tell the table that he owes what he has just been given.
    if (!trading.includes(to)) putOff(cardDebtsAmong(state, to, cards));
    if (!trading.includes(from)) putOff(cardDebtsAmong(state, from, asked ?? []));
  } else if (asked) {
    // A swap that falls through is neither side's refusal to pay, and he may have no way to offer the card again.
    putOff([...cardDebtsAmong(state, from, cards, to), ...cardDebtsAmong(state, to, asked, from)]);
  } else if (end === 'refused') waiveCards(play, from, to, cards);
};

import { remove } from '../../../kernel/lists.ts';
import type { CardId } from '../cards/decks.ts';
import type { Play } from '../flow/play.ts';
import { settleTerm } from './ledger.ts';
import type { Deal } from './shapes.ts';
import type { Debt } from './terms.ts';
import { everyDeal, isOwed, leftToGive, termsIn } from './terms.ts';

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
export function waiveCards(play: Play, by: number, to: number, cards: readonly CardId[]): void {
  for (const debt of metBy(cards, owedBetween(play.state.privateDeals, by, to)))
    settleTerm(play, debt, 'void', 'released');
}

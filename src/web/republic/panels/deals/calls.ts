import type { View } from '../../../../games/republic/pages/rules.ts';
import { everyDeal, isStruck } from '../../../../games/republic/pages/rules.ts';
import { faction, type Phrase, say } from '../../../../games/republic/pages/text.ts';
import type { RepublicTable } from '../../shared/context.ts';

/** A sentence for each offer that waits for the player's signature, and one if there is a dispute for him to judge. */
export function callsOn({ state }: RepublicTable, view: View): Phrase[] {
  const { seat } = view;
  if (seat === null || view.outcome) return [];
  const offers = everyDeal(view)
    .filter((deal) => !isStruck(deal) && deal.parties.includes(seat) && !deal.signed.includes(seat))
    .map(
      ({ author, revision }) => say`${faction(author)} has made you ${revision > 1 ? 'a counter-offer' : 'an offer'}.`,
    );
  const judging = state.decisions.some(({ type }) => type === 'judge-dispute');
  return judging ? [...offers, say`A dispute waits for your judgement.`] : offers;
}

import type { View } from '../../../../games/republic/pages/rules.ts';
import { everyDeal, isStruck } from '../../../../games/republic/pages/rules.ts';
import { faction, type Phrase, say } from '../../../../games/republic/pages/text.ts';
import { Button } from '../../../ui/Button.tsx';
import type { RepublicTable } from '../../shared/context.ts';
import { Words } from '../../shared/words/Words.tsx';
import { Debts } from './Debts.tsx';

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

/** Goes by the prompt, so that no offer or debt is out of sight. */
export function DealsInBrief({ calls, onOpen }: { calls: readonly Phrase[]; onOpen(): void }) {
  const [first] = calls;
  return (
    <div className="deals-in-brief">
      {first && (
        <div className="deal-call" role="status">
          <p>
            <Words phrase={first} /> {calls.length > 1 && `${calls.length - 1} more to answer.`}
          </p>
          <Button look="quiet" onClick={onOpen}>
            Read it
          </Button>
        </div>
      )}
      <Debts most={2} />
    </div>
  );
}

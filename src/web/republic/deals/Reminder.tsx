import './debts.css';
import type { ActionType } from '../../../games/republic/actions.ts';
import { binds, type Debt, everyDeal, isOwed, nameOfTerm, termsIn } from '../../../games/republic/deals/terms.ts';
import { nearest } from '../../../games/republic/flow/play.ts';
import type { View } from '../../../games/republic/flow/view.ts';
import { fits, itemOf } from '../../../games/republic/senate/business/describing.ts';
import { promiseInWords } from '../../../games/republic/words/deals.ts';
import { faction, say } from '../../../games/republic/words/phrase.ts';
import type { Asked } from '../deciding/manner.ts';
import { Words } from '../help/Words.tsx';

/** The decisions by which each kind of promise is kept or broken. */
const TESTED_BY: Readonly<Record<string, readonly ActionType[]>> = {
  talents: ['redistribute', 'give'],
  card: ['finish-trading', 'offer-cards', 'answer-offer'],
  vote: ['vote', 'take-back-vote', 'veto', 'pontifex-veto'],
  nomination: ['propose'],
  spare: ['assassinate'],
  'stay-loyal': ['victor-returns', 'declare-revolt', 'join-revolt'],
  'yield-rome': ['name-rome-consul'],
};

const HOW: Readonly<Record<string, string>> = {
  talents: 'Use “Give talents” before you finish sharing out, or your word is broken.',
  card: 'Use “Offer cards” before trading ends, or your word is broken.',
};

function isAtStake(view: View, type: ActionType, { deal, term: { promise, due } }: Debt): boolean {
  if (!TESTED_BY[promise.kind === 'pledge' ? promise.pledge : promise.kind]?.includes(type)) return false;
  if (promise.kind === 'nomination') return itemOf(promise.office) === view.board.senate?.agenda;
  if (promise.kind === 'pledge') return true;
  // What is owed in public is handed over for him.
  if (promise.kind !== 'vote') return due && !deal.public;
  const vote = nearest(view, 'vote');
  return !!vote && fits(promise, vote.business);
}

/** The player's promises that his answer to this decision would keep or break. It shows nothing if there are none. */
export function Reminder({ view, decision }: Pick<Asked, 'view' | 'decision'>) {
  const debts = termsIn(everyDeal(view)).filter(
    (debt) => debt.term.by === view.seat && isOwed(debt) && isAtStake(view, decision.type, debt),
  );
  return debts.map((debt) => {
    const { deal, term } = debt;
    const force = binds(deal, term) ? 'It binds you.' : (HOW[term.promise.kind] ?? 'Only your honour holds you to it.');
    return (
      <p key={nameOfTerm(debt)} className="reminder" role="note">
        <Words
          phrase={say`${deal.public ? 'In public' : 'In private'}, you promised ${faction(term.to)} ${promiseInWords(term)}${term.paid > 0 && `, and have paid ${term.paid}`}. ${force}`}
        />
      </p>
    );
  });
}

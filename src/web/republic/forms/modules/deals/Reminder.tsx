import './debts.css';
import { binds, nameOfTerm } from '../../../../../games/republic/pages/rules.ts';
import { faction, promiseInWords, say } from '../../../../../games/republic/pages/text.ts';
import { Words } from '../../../shared/words/Words.tsx';
import type { Asked } from '../../general/wording.ts';
import { debtsAtStake } from './stakes.ts';

const HOW: Readonly<Record<string, string>> = {
  talents: 'Use “Give talents” before you finish sharing out, or your word is broken.',
  card: 'Use “Offer cards” before trading ends, or your word is broken.',
};

/** What the player has promised about this decision, if anything. */
export function Reminder({ view, decision }: Pick<Asked, 'view' | 'decision'>) {
  return debtsAtStake(view, decision.type).map((debt) => {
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

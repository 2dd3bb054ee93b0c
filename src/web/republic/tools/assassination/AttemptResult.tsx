import type { Ref } from 'react';
import { type Blow, resultOf } from '../../../../games/republic/pages/data.ts';
import type { Attempt, Circumstances, Settlement } from '../../../../games/republic/pages/rules.ts';
import { RESULT_NAMES, readings, verdict } from '../../../../games/republic/pages/text.ts';
import { Die } from '../../../ui/Die.tsx';
import { Dagger } from '../../../ui/ornaments.tsx';
import { toneOf } from '../../shared/odds/AttemptDice.tsx';
import { OnTheBoard } from '../calculator/OnTheBoard.tsx';
import { CircumstancesForm } from './CircumstancesForm.tsx';
import { consequences } from './consequences.ts';
import { ModifierList } from './ModifierList.tsx';

interface AttemptResultProps {
  ref: Ref<HTMLDivElement>;
  attempt: Attempt;
  blow: Blow;
  played: number;
  settlement: Settlement;
  circumstances: Circumstances;
  onChange(circumstances: Circumstances): void;
}

/** The result, how the dice came to it, and what to do on the board. */
export function AttemptResult({ ref, attempt, blow, played, settlement, circumstances, onChange }: AttemptResultProps) {
  return (
    <>
      <div
        ref={ref}
        className={`verdict assassination-prompt${settlement.killed ? ' verdict-killed' : ''}`}
        tabIndex={-1}
      >
        <Dagger size="2.4rem" />
        <div>
          <h3>{RESULT_NAMES[resultOf(settlement)]}</h3>
          <p>{verdict(settlement)}</p>
        </div>
      </div>
      <ModifierList modifiers={settlement.modifiers} />
      <ol className="readings plain-list stack tight" aria-label="How the dice read">
        {readings(attempt.rule, blow, settlement).map(({ die, face, arithmetic, meaning }, index) => (
          <li key={die}>
            <Die face={face} tone={toneOf(attempt.rule, index)} still />
            <span>
              <b>{arithmetic}</b>, so {meaning}.
            </span>
          </li>
        ))}
      </ol>
      {settlement.caught && (
        <>
          <h3 className="eyebrow assassination-side">Before the sentence</h3>
          <CircumstancesForm rule={attempt.rule} circumstances={circumstances} onChange={onChange} />
        </>
      )}
      <OnTheBoard consequences={consequences(attempt, played, settlement, circumstances)} />
    </>
  );
}

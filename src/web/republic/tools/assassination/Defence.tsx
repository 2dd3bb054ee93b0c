import type { Ref } from 'react';
import type { Blow } from '../../../../games/republic/pages/data.ts';
import type { Attempt } from '../../../../games/republic/pages/rules.ts';
import { type AttemptOdds, oddsAfterBlow } from '../../../../games/republic/pages/rules.ts';
import { fraction } from '../../../../games/republic/pages/text.ts';
import { range } from '../../../../kernel/lists.ts';
import { percent } from '../../../../kernel/words.ts';

interface DefenceProps {
  ref: Ref<HTMLFieldSetElement>;
  attempt: Attempt;
  blow: Blow;
  held: number;
  onPlay(bodyguards: number): void;
}

/** The defender's choice after seeing the blow, with what each number of cards would do. */
export function Defence({ ref, attempt, blow, held, onPlay }: DefenceProps) {
  return (
    <fieldset ref={ref} className="field assassination-prompt" tabIndex={-1}>
      <legend className="field-label">How many Secret Bodyguards does the defender play?</legend>
      {range(held + 1).map((bodyguards) => {
        const odds = oddsAfterBlow(attempt, blow, bodyguards);
        return (
          <button key={bodyguards} type="button" className="defence-choice" onClick={() => onPlay(bodyguards)}>
            <span className="defence-count">Play {bodyguards === 0 ? 'none' : bodyguards}</span>{' '}
            <span>
              {odds.killed === 1 ? (
                <b className="defence-dies">The target dies.</b>
              ) : (
                <b className="defence-lives">The target lives.</b>
              )}{' '}
              <span className="small">{capture(odds)}</span>
            </span>
          </button>
        );
      })}
    </fieldset>
  );
}

function capture({ caught, outOf }: AttemptOdds): string {
  if (caught === 0) return 'The assassin goes free.';
  if (caught === 1) return 'The assassin is caught.';
  return `${percent(caught)} to catch the assassin (${fraction(caught, outOf)}).`;
}

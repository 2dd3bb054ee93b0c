import type { ReviewedPick } from '../../../games/caesar/review.ts';
import { barOn, STEPS, strikes } from '../../../games/caesar/rules.ts';
import { at } from '../../../kernel/lists.ts';
import { roman, signed, wholePercent } from '../../../kernel/words.ts';
import { Dagger } from '../../ui/ornaments.tsx';
import { amount, isCostly } from './figures.ts';

/** One senator's round: the four steps as on his pick pad, each with its odds and its worth. */
export function PickCard({ round, pick }: { round: number; pick: ReviewedPick }) {
  const { space, lastPick, chances, worths, cost } = pick;
  const hopeless = !worths.some(isCostly);
  return (
    <li className="review-round">
      <div className="row apart">
        <h3>
          Round {roman(round)} <span className="soft">from {roman(space)}</span>
        </h3>
        {isCostly(cost) ? (
          <b className="review-costly">Cost {amount(cost)}</b>
        ) : (
          <span className={hopeless ? 'soft' : 'review-sound'}>{hopeless ? 'Nothing to gain' : 'Sound'}</span>
        )}
      </div>
      <ul className="review-steps">
        {STEPS.map((step, index) => {
          const barred = barOn(step, space, lastPick) !== null;
          const picked = step === pick.step;
          return (
            <li key={step} className={barred ? 'barred' : picked ? 'picked' : undefined}>
              <span className="review-step">
                {signed(step)}
                {!barred && strikes(space + step) && <Dagger size="1.1rem" />}
              </span>{' '}
              {picked && <span className="visually-hidden">picked </span>}
              {barred ? (
                <small>barred</small>
              ) : (
                <>
                  <span className="review-bar">
                    <span style={{ width: `${100 * at(chances, index)}%` }} />
                  </span>
                  <b>{wholePercent(at(chances, index))}</b> <small>worth {amount(at(worths, index))}</small>
                </>
              )}
            </li>
          );
        })}
      </ul>
    </li>
  );
}

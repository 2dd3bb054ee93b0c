import './StatesmanCard.css';
import { useId } from 'react';
import { ABILITIES, effectOf, isEra } from '../../../../games/republic/pages/data.ts';
import {
  amountOf,
  type ChosenAbility,
  inPoints,
  targetOf,
  titleOf,
  UNNUMBERED,
} from '../../../../games/republic/pages/rules.ts';
import { listed } from '../../../../kernel/words.ts';
import { WreathShape } from '../../../ui/ornaments.tsx';
import { type Draft, nameOf, type Review } from './draft.ts';
import { Fitted } from './Fitted.tsx';
import { EPOCH_NAMES } from './words.ts';

/** A marble senator in profile, about the origin and 100 units tall, for use inside a drawing. */
export function BustShape() {
  return (
    <g stroke="var(--soot)" strokeWidth="0.7" strokeLinecap="round" strokeLinejoin="round" fill="var(--ivory)">
      <path d="M-13 20c2-6 3-12 0-18-6-6-9-13-8-21 1-13 12-19 22-19 10 0 16 5 17 13l1 6-.5 2.5c2.5 2.5 4.5 6.5 5.5 10.5l-4.5 2 .7 3-1.7 1.2 1.2 1.6-1.2 2c1.5 3.5.5 6.7-3 7-3 .2-6-.3-8 .7-1.5 3-1 8 .5 13L2 34z" />
      <path
        d="M-14 .5c-5-5-8.5-12-7.5-20C-20.5-32-10-39 1-39c10 0 17 5 18 12l-3-1-1 2-3-1.5-1.5 2.5-2.5-.5c0 4-2 6-4 8l.5 6-3-1c0-5-6-5-6 0 0 2 1 4 2 5-2 5-6 8-11.5 8z"
        fill="var(--card-stone)"
      />
      <path
        d="M10-19.5c3-1.5 6-1 8.5.5M11-15.5c2-1.5 3.5-1.5 5 0-1.5 1-3 1.2-5 0M18-7c-3 1-4.5 4-4.5 7M18.5-.8h-3M8.5 11.5C3 10 0 6-1 1M-1-13c-2 0-2 3 0 4"
        fill="none"
      />
      <path d="M-36 50c0-15 9-26 22-32 6 6 14 9 24 6 12 5 21 12 23 26z" />
      <path d="M-14 18c4 14 15 25 30 32H2c-11-6-19-16-22-28.5z" fill="var(--crimson)" />
      <path d="M-26 27c2 9 7 17 15 23M-32 36c1 5 4 10 8 14M-2 26c6 10 16 18 28 23M10 24c3 8 10 14 19 17" fill="none" />
    </g>
  );
}

const RATINGS = [
  ['military', 'Military'],
  ['oratory', 'Oratory'],
  ['loyalty', 'Loyalty'],
  ['influence', 'Influence'],
  ['popularity', 'Popularity'],
] as const;

const NICHE = 'M52 404V278a108 108 0 0 1 216 0v126z';

/** Drawn in tenths of a millimetre, on a playing card's 63 by 88. */
export function StatesmanCard({ draft, review }: { draft: Draft; review: Review }) {
  const niche = useId();
  const epoch = isEra(draft.epoch) ? `${EPOCH_NAMES[draft.epoch]} Republic` : 'No epoch';

  return (
    <figure className="statesman-card" aria-label="His card">
      <svg viewBox="0 0 630 880" role="presentation">
        <rect width="630" height="880" rx="30" fill="var(--tyrian)" />
        <rect x="13" y="13" width="604" height="854" rx="19" fill="none" stroke="var(--brass)" strokeWidth="2.5" />
        <rect x="26" y="150" width="578" height="664" rx="6" fill="var(--ivory)" />

        <g transform="translate(88 84)" color="var(--brass)">
          <g transform="scale(1.1)">
            <WreathShape />
          </g>
          <text className="card-number" y="14">
            {draft.number === UNNUMBERED ? '?' : draft.number}
          </text>
        </g>
        <Fitted box={{ x: 156, y: 24, width: 440, height: 118 }} className="card-name" largest={50}>
          <p>{nameOf(draft)}</p>
        </Fitted>

        <clipPath id={niche}>
          <path d={NICHE} />
        </clipPath>
        <g clipPath={`url(#${niche})`}>
          <path d={NICHE} fill="var(--tyrian)" />
          <g transform="translate(162 292) scale(2.3)">
            <BustShape />
          </g>
        </g>
        <path d={NICHE} fill="none" stroke="var(--card-gilt)" strokeWidth="5" />

        <foreignObject x="296" y="168" width="282" height="239">
          <dl className="card-ratings">
            {RATINGS.map(([key, label]) => (
              <div key={key}>
                <dt>{label}</dt> <dd>{review[key]}</dd>
              </div>
            ))}
          </dl>
        </foreignObject>

        <g transform="translate(315 615) scale(3)" color="var(--card-gilt)" opacity="0.09">
          <WreathShape />
        </g>
        <Fitted box={{ x: 50, y: 424, width: 530, height: 380 }} className="card-abilities" largest={31} legible={18}>
          {linesOf(draft.abilities).map(({ id, title, effect }) => (
            <p key={id}>
              <b>{title}.</b> <span>{effect}</span>
            </p>
          ))}
        </Fitted>

        <text className="card-foot" x="315" y="849">
          {epoch} · {review.problems.length > 0 ? 'Not legal' : inPoints(review.points)}
        </text>
      </svg>
    </figure>
  );
}

/** One line for each ability, however many targets it has. */
function linesOf(abilities: readonly ChosenAbility[]) {
  const firsts = abilities.filter(({ id }, index) => abilities.findIndex((other) => other.id === id) === index);
  return firsts.map((chosen) => {
    const { id } = chosen;
    const targets = abilities.filter((other) => other.id === id).flatMap((other) => targetOf(other)?.name ?? []);
    const title = targets.length > 1 ? `${ABILITIES[id].name}: ${listed(targets)}` : titleOf(chosen);
    // The ratings above already hold the extra points, which must not be added a second time.
    const effect = id.startsWith('extra-') ? 'Counted above.' : effectOf(ABILITIES[id], amountOf(chosen));
    return { id, title, effect };
  });
}

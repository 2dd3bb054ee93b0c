import type { ReactNode } from 'react';
import type { Modifier } from '../../../../games/republic/pages/model.ts';
import { Topic } from '../words/Topic.tsx';
import './odds.css';

interface Figure {
  readonly key: string;
  readonly label: ReactNode;
  readonly value: ReactNode;
  /** A total, or whatever the choice turns on. */
  readonly stressed?: boolean;
}

export const figure = (label: string, value: ReactNode, stressed = false): Figure => ({
  key: label,
  label,
  value,
  stressed,
});

/** The parts of a sum, each by its source. */
export function partsOf(parts: readonly Modifier[], unit = ''): Figure[] {
  return parts
    .filter(({ amount }) => amount !== 0)
    .map(({ source, amount }) => ({ key: source, label: <Topic id={source} plain />, value: `${amount}${unit}` }));
}

interface FiguresProps {
  title?: ReactNode;
  figures: readonly Figure[];
  children?: ReactNode;
}

/** The sums behind a choice that leaves nothing to the dice. */
export function Figures({ title, figures, children }: FiguresProps) {
  return (
    <div className="reckoned">
      {title && <p className="chances-title">{title}</p>}
      <dl>
        {figures.map(({ key, label, value, stressed }) => (
          <div key={key} className={stressed ? 'stressed' : undefined}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {children}
    </div>
  );
}

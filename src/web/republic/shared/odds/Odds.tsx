import type { Modifier } from '../../../../games/republic/pages/model.ts';
import { withoutZeros } from '../../../../games/republic/pages/rules.ts';
import { percent, signed } from '../../../../kernel/words.ts';
import { Topic } from '../words/Topic.tsx';
import './odds.css';
import type { ReactNode } from 'react';

export interface Prospect {
  readonly label: ReactNode;
  readonly key: string;
  readonly chance: number;
  readonly tone: 'good' | 'even' | 'bad';
}

/** Each modifier with its source. */
export function Modifiers({ modifiers, sum }: { modifiers: readonly Modifier[]; sum?: string }) {
  return (
    <ul className="terms" aria-label="What counts">
      {withoutZeros(modifiers).map(({ source, amount }) => (
        <li key={`${source} ${amount}`}>
          <Topic id={source} plain /> <b className={amount < 0 ? 'against' : undefined}>{signed(amount)}</b>
        </li>
      ))}
      {sum && <li className="terms-sum">{sum}</li>}
    </ul>
  );
}

interface OddsProps {
  title?: ReactNode;
  prospects: readonly Prospect[];
  children?: ReactNode;
}

/** The exact chances of a roll that has yet to be made. */
export function Odds({ title, prospects, children }: OddsProps) {
  return (
    <div className="chances">
      {title && <p className="chances-title">{title}</p>}
      <dl>
        {prospects.map(({ key, label, chance, tone }) => (
          <div key={key} className={`chances-${tone}`}>
            <dt>{label}</dt>
            <dd>
              <span className="chances-bar">
                <span style={{ width: `${chance * 100}%` }} />
              </span>
              {percent(chance)}
            </dd>
          </div>
        ))}
      </dl>
      {children}
    </div>
  );
}

import { type ReactNode, useId } from 'react';
import { roman } from '../../../kernel/words.ts';

export function Section({ number, title, children }: { number: number; title: string; children: ReactNode }) {
  const heading = useId();
  return (
    <section className="panel stack" aria-labelledby={heading}>
      <div className="row">
        <span className="assassination-numeral" aria-hidden="true">
          {roman(number)}
        </span>
        <h2 id={heading}>{title}</h2>
      </div>
      {children}
    </section>
  );
}

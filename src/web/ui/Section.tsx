import './Section.css';
import { type ReactNode, useId } from 'react';
import { roman } from '../../kernel/words.ts';

interface SectionProps {
  number: number;
  title: string;
  hint?: string;
  children: ReactNode;
}

/** One numbered step of a page that is worked through in order. */
export function Section({ number, title, hint, children }: SectionProps) {
  const heading = useId();
  return (
    <section className="panel stack" aria-labelledby={heading}>
      <div className="stack tight">
        <div className="row">
          <span className="section-numeral" aria-hidden="true">
            {roman(number)}
          </span>
          <h2 id={heading}>{title}</h2>
        </div>
        {hint && <p className="field-hint">{hint}</p>}
      </div>
      {children}
    </section>
  );
}

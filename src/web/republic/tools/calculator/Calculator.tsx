import './page.css';
import './calculators.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Page } from '../../../ui/Page.tsx';
import { PageHeader } from '../../../ui/PageHeader.tsx';
import { Section } from '../../../ui/Section.tsx';
import type { Outcome } from './outcome.ts';
import { type Roll, RollEntry } from './RollEntry.tsx';
import { Verdict } from './Verdict.tsx';

interface CalculatorProps {
  /** For the browser's tab. */
  name: string;
  title: string;
  lead: string;
  /** Stays in view while the inputs are changed. */
  odds: ReactNode;
  /** Shown under the odds. */
  advice: ReactNode;
  dice: number;
  /** Said until there is a roll. */
  waiting: string;
  settle(natural: number): Outcome;
  onReset(): void;
  /** The first two sections, which hold the inputs. */
  children: ReactNode;
}

/** A page for one roll: its inputs, its odds, the dice and what follows. A corrected input keeps the dice. */
export function Calculator(props: CalculatorProps) {
  const [roll, setRoll] = useState<Roll | null>(null);
  const top = useRef<HTMLHeadingElement>(null);
  const verdict = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (roll) verdict.current?.focus();
  }, [roll]);

  function startAgain() {
    props.onReset();
    setRoll(null);
    top.current?.focus();
  }

  return (
    <Page title={props.name}>
      <PageHeader ref={top} eyebrow="The Republic of Rome" title={props.title} lead={props.lead} />
      <div className="calculator">
        <div className="stack">{props.children}</div>
        <div className="calculator-side">
          <section className="calculator-chances panel" aria-label="The chances">
            <h2>The chances</h2>
            {props.odds}
          </section>
          {props.advice}
        </div>
      </div>
      <div className={roll ? 'columns strike-settled' : 'columns'}>
        <Section number={3} title="The roll">
          <RollEntry dice={props.dice} roll={roll} onRoll={setRoll} />
        </Section>
        <Section number={4} title="What follows">
          {roll ? (
            <Verdict ref={verdict} outcome={props.settle(roll.natural)} />
          ) : (
            <p className="assassination-waiting soft">{props.waiting}</p>
          )}
          <Button onClick={startAgain}>Start again</Button>
        </Section>
      </div>
    </Page>
  );
}

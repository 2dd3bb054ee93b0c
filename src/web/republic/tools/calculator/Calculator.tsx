import type { ReactNode, Ref } from 'react';
import { dieTotals } from '../../../../games/republic/pages/tools.ts';
import { sum } from '../../../../kernel/lists.ts';
import { Button } from '../../../ui/Button.tsx';
import { DiceTray } from '../../../ui/DiceTray.tsx';
import { rollDice } from '../../../ui/roll-dice.ts';
import { OnTheBoard } from './OnTheBoard.tsx';
import type { RollOutcome } from './outcome.ts';
import './page.css';
import './calculators.css';
import { useEffect, useRef, useState } from 'react';
import { Page } from '../../../ui/Page.tsx';
import { PageHeader } from '../../../ui/PageHeader.tsx';
import { Section } from '../../../ui/Section.tsx';

export interface EnteredRoll {
  readonly natural: number;
  /** Known only when the page has rolled. */
  readonly faces?: readonly number[];
}

interface RollEntryProps {
  dice: number;
  roll: EnteredRoll | null;
  onRoll(roll: EnteredRoll): void;
}

/** Asks for a roll: made here, or made on the table and entered with one tap. */
export function RollEntry({ dice, roll, onRoll }: RollEntryProps) {
  function rollHere() {
    const faces = rollDice(dice);
    onRoll({ natural: sum(faces), faces });
  }

  return (
    <>
      <Button look="primary" onClick={rollHere}>
        Roll the dice
      </Button>
      <fieldset className="field">
        <legend className="field-hint">Or tap the natural total of your own {dice} dice:</legend>
        <div className="calculator-totals">
          {dieTotals(dice).map((natural) => (
            <button
              key={natural}
              type="button"
              aria-pressed={natural === roll?.natural}
              onClick={() => onRoll({ natural })}
            >
              {natural}
            </button>
          ))}
        </div>
      </fieldset>
      {roll?.faces && <DiceTray dice={roll.faces.map((face) => ({ face, tone: 'white', caption: '' }))} />}
    </>
  );
}

/** The result, how the dice came to it, and what to do on the board. */
export function Verdict({ ref, outcome }: { ref: Ref<HTMLDivElement>; outcome: RollOutcome }) {
  return (
    <>
      <div ref={ref} className={`verdict assassination-prompt verdict-${outcome.tone}`} tabIndex={-1}>
        <div>
          <h3>{outcome.title}</h3>
          <p>{outcome.reading}</p>
        </div>
      </div>
      <OnTheBoard consequences={outcome.consequences} />
    </>
  );
}

export function AdvicePanel({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="panel stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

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
  settle(natural: number): RollOutcome;
  onReset(): void;
  /** The first two sections, which hold the inputs. */
  children: ReactNode;
}

/** A page for one roll: its inputs, its odds, the dice and what follows. A corrected input keeps the dice. */
export function Calculator(props: CalculatorProps) {
  const [roll, setRoll] = useState<EnteredRoll | null>(null);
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

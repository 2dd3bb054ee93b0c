import { type ReactNode, useEffect, useId, useRef } from 'react';
import { DICE_IN_BLOW } from '../../../../games/republic/pages/data.ts';
import { type Attempt, mostExtraDice } from '../../../../games/republic/pages/rules.ts';
import { Button } from '../../../ui/Button.tsx';
import { rollDice } from '../../../ui/roll-dice.ts';
import { Section } from '../../../ui/Section.tsx';
import { AttemptDice, toneOf } from '../../shared/odds/AttemptDice.tsx';
import { AttemptResult } from './AttemptResult.tsx';
import { facesInPlay, MOST_BODYGUARDS, stageOf } from './attempt.ts';
import { Defence } from './Defence.tsx';
import { DieEntry } from './DieEntry.tsx';
import type { AttemptInputs, PageAttempt, UndoLabel } from './useAttempt.ts';

interface StrikeProps {
  attempt: Attempt;
  page: PageAttempt;
  onStartAgain(): void;
  /** Shown above the dice. */
  children: ReactNode;
}

/** Walks a table through the attempt: the blow, the defender's answer, the extra dice and the result. */
export function Strike({ attempt, page, onStartAgain, children }: StrikeProps) {
  const { told, lastStep } = page;
  const { held } = told;
  const stage = stageOf(attempt, held, told);
  const faces = facesInPlay(stage, told);
  const { prompt, moveOn } = usePromptFocus();
  const stepId = useId();

  function advance(step: UndoLabel, changes: Partial<AttemptInputs>) {
    moveOn();
    page.take(step, changes);
  }

  /** The defender shows a Secret Bodyguard that he had not admitted to. */
  function reveal() {
    advance('the reveal', { held: held + 1, faces: faces.slice(0, DICE_IN_BLOW[attempt.rule]), played: null });
  }

  function undo() {
    moveOn();
    page.undo();
  }

  const entry = (title: string, count: number) => (
    <DieEntry
      key={faces.length}
      ref={prompt}
      title={title}
      tone={toneOf(attempt.rule, faces.length)}
      count={count}
      onRoll={() => advance('the roll', { faces: [...faces, ...rollDice(count)] })}
      onFace={(face) => advance('a die', { faces: [...faces, face] })}
    />
  );

  return (
    <div className={stage.name === 'settled' ? 'columns strike-settled' : 'columns'}>
      <Section number={3} title="The blow">
        {children}
        <AttemptDice rule={attempt.rule} faces={faces} played={'played' in stage ? stage.played : 0} />
        {stage.name === 'blow' && entry('The attacker rolls', DICE_IN_BLOW[attempt.rule] - faces.length)}
        {stage.name === 'defence' && (
          <Defence
            ref={prompt}
            attempt={attempt}
            blow={stage.blow}
            held={held}
            onPlay={(played) => advance('the defence', { faces, played })}
          />
        )}
        {stage.name === 'extra-die' &&
          entry(`Extra die ${stage.extraDice.length + 1} of ${mostExtraDice(attempt, stage.played)}`, 1)}
        {(lastStep || faces.length > 0) && (
          <div className="row apart">
            {lastStep && (
              <span className="soft small">
                <Button look="quiet" aria-describedby={stepId} onClick={undo}>
                  Undo
                </Button>
                <span id={stepId}>{lastStep}</span>
              </span>
            )}
            {stage.name !== 'blow' && held < MOST_BODYGUARDS && (
              <Button look="quiet" onClick={reveal}>
                Reveal {held > 0 ? 'another' : 'a'} Secret Bodyguard
              </Button>
            )}
          </div>
        )}
      </Section>
      <Section number={4} title="The reckoning">
        {stage.name === 'settled' ? (
          <AttemptResult ref={prompt} attempt={attempt} {...stage} circumstances={told} onChange={page.correct} />
        ) : (
          <p className="assassination-waiting soft">The Senate holds its breath. What follows will be set out here.</p>
        )}
        <Button onClick={onStartAgain}>Start again</Button>
      </Section>
    </div>
  );
}

/** Each answer removes the control that gave it, so the focus is handed to whatever comes next. */
function usePromptFocus() {
  const element = useRef<HTMLElement | null>(null);
  const moving = useRef(false);
  useEffect(() => {
    if (moving.current) element.current?.focus();
    moving.current = false;
  });
  return {
    prompt(current: HTMLElement | null) {
      element.current = current;
    },
    moveOn() {
      moving.current = true;
    },
  };
}

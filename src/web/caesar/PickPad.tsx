import { barOn, STEPS, type Step, strikes } from '../../games/caesar/rules.ts';
import { roman, signed } from '../../kernel/words.ts';
import { Dagger } from '../ui/ornaments.tsx';

const VERBS: Record<Step, string> = { '-1': 'Back away', 0: 'Loiter', 1: 'Sidle', 2: 'Stride' };

interface PickPadProps {
  space: number;
  lastPick: Step | null;
  chosen: Step | null;
  disabled: boolean;
  onPick(step: Step): void;
}

export function PickPad({ space, lastPick, chosen, disabled, onPick }: PickPadProps) {
  return (
    <fieldset className="pick-pad" aria-label="Your step" disabled={disabled}>
      {STEPS.map((step) => {
        const bar = barOn(step, space, lastPick);
        const striking = !bar && strikes(space + step);
        const where = striking ? 'at Caesar' : `${step === 0 ? 'stay on' : 'to'} ${roman(space + step)}`;
        return (
          <button key={step} type="button" disabled={!!bar} aria-pressed={chosen === step} onClick={() => onPick(step)}>
            <span className="pick-step">{signed(step)}</span>{' '}
            <span className="pick-words">
              {!bar && <b>{striking ? 'Strike' : VERBS[step]}</b>} <span>{bar ?? where}</span>
            </span>
            {striking && <Dagger size="1.7rem" />}
          </button>
        );
      })}
    </fieldset>
  );
}

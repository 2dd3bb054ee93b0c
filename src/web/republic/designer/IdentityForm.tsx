import { ERAS, isEra } from '../../../games/republic/cards/card.ts';
import { LONGEST_NAME, RATING_POINTS } from '../../../games/republic/design/design.ts';
import { SCENARIOS, type ScenarioId } from '../../../games/republic/scenarios.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { TextField } from '../../ui/TextField.tsx';
import type { Identity } from './draft.ts';
import { NumberPicker } from './NumberPicker.tsx';
import { EPOCH_NAMES } from './words.ts';

interface IdentityFormProps {
  value: Identity;
  /** Without one, every epoch is offered and the deal is that of his own. */
  scenario?: ScenarioId;
  seats: number;
  locked?: boolean;
  onChange(part: Partial<Identity>): void;
}

export function IdentityForm({ value, scenario, seats, locked = false, onChange }: IdentityFormProps) {
  const epochs = scenario ? SCENARIOS[scenario].epochs : ERAS;

  function split(wanted: number) {
    // An imported design may start from outside the range, or between two whole numbers.
    const military = Math.min(Math.max(Math.round(wanted), 0), RATING_POINTS);
    onChange({ military, oratory: RATING_POINTS - military });
  }

  return (
    <fieldset className="field" disabled={locked}>
      <div className="stack">
        <div className="designer-fields">
          <TextField
            label="Name"
            placeholder="Quintus Sertorius"
            maxLength={LONGEST_NAME}
            spellCheck={false}
            value={value.name}
            onChange={(name) => onChange({ name })}
          />
          {epochs.length > 1 && (
            <Segmented<string>
              label="Epoch"
              value={value.epoch}
              options={epochs.map((epoch) => ({ value: epoch, label: EPOCH_NAMES[epoch] }))}
              onChange={(epoch) => onChange({ epoch })}
            />
          )}
        </div>
        <NumberPicker
          value={value.number}
          scenario={scenario ?? (isEra(value.epoch) ? value.epoch : 'early')}
          seats={seats}
          onChange={(number) => onChange({ number })}
        />
        <div className="stack tight">
          <div className="designer-fields">
            <Stepper label="Military" value={value.military} min={0} max={RATING_POINTS} onChange={split} />
            <Stepper
              label="Oratory"
              value={value.oratory}
              min={0}
              max={RATING_POINTS}
              onChange={(oratory) => split(RATING_POINTS - oratory)}
            />
          </div>
          <p className="field-hint">The two share {RATING_POINTS} points: what one gains, the other gives up.</p>
        </div>
      </div>
    </fieldset>
  );
}

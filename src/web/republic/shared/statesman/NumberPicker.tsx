import './NumberPicker.css';
import { useId } from 'react';
import type { ScenarioId } from '../../../../games/republic/pages/data.ts';
import { FAMILIES } from '../../../../games/republic/pages/data.ts';
import { chanceDealtToRival, statesmenNumbered, UNNUMBERED } from '../../../../games/republic/pages/rules.ts';
import { counted, listed, wholePercent } from '../../../../kernel/words.ts';

interface NumberPickerProps {
  value: number;
  scenario: ScenarioId;
  seats: number;
  atTable: boolean;
  onChange(number: number): void;
}

export function NumberPicker({ value, scenario, seats, atTable, onChange }: NumberPickerProps) {
  const group = useId();
  const choices = Object.values(FAMILIES).map(({ number, name }) => ({
    number,
    name,
    chance: wholePercent(chanceDealtToRival(number, scenario, seats)),
    statesmen: statesmenNumbered(number, scenario).map((statesman) => statesman.name),
  }));
  const chosen = choices.find(({ number }) => number === value);

  return (
    <fieldset className="field">
      <legend className="field-label">Number</legend>
      <p className="field-hint">
        A rival who holds the family of his number keeps him out of play. Under each number is the chance of that at the
        deal, and a diamond marks a printed statesman who shares it.
      </p>
      {seats > 1 && (
        <p className="field-hint">
          Designs can clash: if another person chooses the same number, the first to be played keeps the other out. A
          bot never takes yours.
        </p>
      )}
      <div className="numbers">
        {choices.map(({ number, name, chance, statesmen }) => (
          <label key={number}>
            <input
              className="radio-cover"
              type="radio"
              name={group}
              aria-label={`${number}, ${name}: ${chance} to a rival, ${counted(statesmen.length, 'statesman', 'statesmen')}`}
              checked={number === value}
              onChange={() => onChange(number)}
            />
            <b>{number}</b>
            <small>{chance}</small>
            {statesmen.length > 0 && <span className="numbers-shared" />}
          </label>
        ))}
        {atTable && (
          <label className="numbers-spare">
            <input
              className="radio-cover"
              type="radio"
              name={group}
              checked={value === UNNUMBERED}
              onChange={() => onChange(UNNUMBERED)}
            />
            <b>A spare number</b>
          </label>
        )}
      </div>
      {atTable && value === UNNUMBERED && (
        <p className="small" aria-live="polite">
          <b>The table gives him one</b> once every design is in: one of the safest that nobody has chosen.
        </p>
      )}
      {chosen && (
        <p className="small" aria-live="polite">
          <b>
            {chosen.number} is the {chosen.name} family
          </b>
          , dealt to a rival in {chosen.chance} of games.{' '}
          {chosen.statesmen.length > 0 && `He also cannot enter beside ${listed(chosen.statesmen, 'or')}.`}
        </p>
      )}
    </fieldset>
  );
}

import { at, sum } from '../../../../kernel/lists.ts';
import { Button } from '../../../ui/Button.tsx';
import { DiceTray } from '../../../ui/DiceTray.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import type { Rolls } from '../../shared/statesman/draft.ts';

interface RollsFormProps {
  value: Rolls;
  /** The dice last thrown: two for Loyalty, then one for Influence. */
  faces?: readonly number[];
  /** Left out where no roll is allowed now. */
  onRoll?(): void;
  /** Left out where the rolls may not be typed in. */
  onChange?(part: Partial<Rolls>): void;
}

const DICE = [
  { tone: 'white', caption: 'Loyalty' },
  { tone: 'white', caption: 'Loyalty' },
  { tone: 'red', caption: 'Influence' },
] as const;

export function rollsFrom(faces: readonly number[]): Rolls {
  return { loyaltyRoll: sum(faces.slice(0, 2)), influenceRoll: at(faces, 2) };
}

export function RollsForm({ value, faces, onRoll, onChange }: RollsFormProps) {
  const thrown = faces && rollsFrom(faces);
  // Dice that no longer agree with a typed figure are taken off the table.
  const shown = thrown?.loyaltyRoll === value.loyaltyRoll && thrown.influenceRoll === value.influenceRoll ? faces : [];

  const field = (key: keyof Rolls, label: string, placeholder: string) => (
    <NumberField
      label={label}
      placeholder={placeholder}
      value={value[key]}
      max={99}
      onChange={onChange && ((roll) => onChange({ [key]: roll }))}
    />
  );

  return (
    <div className="stack">
      <div className="designer-fields">
        <div className="designer-pair">
          {field('loyaltyRoll', 'Loyalty roll', '2 to 12')}
          {field('influenceRoll', 'Influence roll', '1 to 6')}
        </div>
        {onRoll && (
          <Button look="primary" onClick={onRoll}>
            Roll the dice
          </Button>
        )}
      </div>
      <div aria-live="polite">
        <DiceTray dice={DICE.map((die, index) => ({ ...die, face: shown?.[index] }))} />
      </div>
    </div>
  );
}

import { dieTotals } from '../../../../games/republic/pages/tools.ts';
import { sum } from '../../../../kernel/lists.ts';
import { Button } from '../../../ui/Button.tsx';
import { DiceTray } from '../../../ui/DiceTray.tsx';
import { rollDice } from '../../../ui/roll-dice.ts';

export interface Roll {
  readonly natural: number;
  /** Known only when the page has rolled. */
  readonly faces?: readonly number[];
}

interface RollEntryProps {
  dice: number;
  roll: Roll | null;
  onRoll(roll: Roll): void;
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

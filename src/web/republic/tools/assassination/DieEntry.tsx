import { type Ref, useEffect, useEffectEvent } from 'react';
import { FACES } from '../../../../games/republic/pages/data.ts';
import { Button } from '../../../ui/Button.tsx';
import { Die, type DieTone } from '../../../ui/Die.tsx';

interface DieEntryProps {
  ref: Ref<HTMLFieldSetElement>;
  title: string;
  /** Of the next die. */
  tone: DieTone;
  /** How many dice `onRoll` throws. */
  count: number;
  onRoll(): void;
  onFace(face: number): void;
}

/** Asks for dice: rolled here, or rolled on the table and then tapped or typed in one at a time. */
export function DieEntry({ ref, title, tone, count, onRoll, onFace }: DieEntryProps) {
  const typeFace = useEffectEvent((event: KeyboardEvent) => {
    const face = Number(event.key);
    if (FACES.includes(face) && !(event.repeat || event.ctrlKey || event.metaKey || event.altKey)) onFace(face);
  });
  // The page has no text field, so a digit typed anywhere on it can only mean a die.
  useEffect(() => {
    window.addEventListener('keydown', typeFace);
    return () => window.removeEventListener('keydown', typeFace);
  }, []);

  return (
    <fieldset ref={ref} className="field assassination-prompt" tabIndex={-1}>
      <legend className="field-label">{title}</legend>
      <Button look="primary" onClick={onRoll}>
        {count > 1 ? 'Roll the dice' : 'Roll the die'}
      </Button>
      <p className="field-hint">
        Or tap or type what your own <b>{tone}</b> die shows:
      </p>
      <div className="die-faces">
        {FACES.map((face) => (
          <button key={face} type="button" onClick={() => onFace(face)}>
            <Die face={face} tone={tone} still />
          </button>
        ))}
      </div>
    </fieldset>
  );
}

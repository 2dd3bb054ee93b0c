import './DiceTray.css';
import type { ReactNode } from 'react';
import { at, times } from '../../kernel/lists.ts';
import { Die, type DieTone } from './Die.tsx';

interface DiceTrayProps {
  /** A die with no face yet is drawn as a gap. */
  dice: readonly { face?: number; tone: DieTone; caption: string }[];
  /** Shown under the dice. */
  children?: ReactNode;
}

export function DiceTray({ dice, children }: DiceTrayProps) {
  return (
    <div className="dice-tray stack tight centred">
      <ol className="plain-list row centred" aria-label="Dice rolled">
        {times(dice.length, (index) => {
          const { face, tone, caption } = at(dice, index);
          return (
            <li key={index}>
              {face === undefined ? <span className="dice-tray-gap" /> : <Die face={face} tone={tone} />}
              {caption}
            </li>
          );
        })}
      </ol>
      {children}
    </div>
  );
}

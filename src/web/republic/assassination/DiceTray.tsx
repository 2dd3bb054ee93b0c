import { type AssassinationRule, DICE_IN_BLOW } from '../../../games/republic/assassination/rules.ts';
import { times } from '../../../kernel/lists.ts';
import { counted } from '../../../kernel/words.ts';
import { Die, type DieTone } from '../../ui/Die.tsx';

/** The colour of an attempt's dice, by the order they are rolled in. */
export function toneOf(rule: AssassinationRule, index: number): DieTone {
  return rule === 'ides' && index === 0 ? 'red' : 'white';
}

function captionOf(rule: AssassinationRule, index: number): string {
  if (index >= DICE_IN_BLOW[rule]) return 'Extra';
  if (rule === 'standard') return 'Blow';
  return index === 0 ? 'Kill' : 'Escape';
}

interface DiceTrayProps {
  rule: AssassinationRule;
  faces: readonly number[];
  /** Secret Bodyguards on the table. */
  played: number;
}

export function DiceTray({ rule, faces, played }: DiceTrayProps) {
  return (
    <div className="dice-tray stack tight centred">
      <ol className="plain-list row centred" aria-label="Dice rolled">
        {times(Math.max(faces.length, DICE_IN_BLOW[rule]), (index) => {
          const face = faces[index];
          return (
            <li key={index}>
              {face === undefined ? <span className="dice-tray-gap" /> : <Die face={face} tone={toneOf(rule, index)} />}
              {captionOf(rule, index)}
            </li>
          );
        })}
      </ol>
      {played > 0 && <p className="small">The defender plays {counted(played, 'Secret Bodyguard')}.</p>}
    </div>
  );
}

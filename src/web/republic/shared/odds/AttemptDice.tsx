import { type AssassinationRule, DICE_IN_BLOW } from '../../../../games/republic/pages/data.ts';
import { times } from '../../../../kernel/lists.ts';
import { counted } from '../../../../kernel/words.ts';
import { DiceTray } from '../../../ui/DiceTray.tsx';
import type { DieTone } from '../../../ui/Die.tsx';

/** The colour of an attempt's dice, by the order they are rolled in. */
export function toneOf(rule: AssassinationRule, index: number): DieTone {
  return rule === 'ides' && index === 0 ? 'red' : 'white';
}

function captionOf(rule: AssassinationRule, index: number): string {
  if (index >= DICE_IN_BLOW[rule]) return 'Extra';
  if (rule === 'standard') return 'Blow';
  return index === 0 ? 'Kill' : 'Escape';
}

interface AttemptDiceProps {
  rule: AssassinationRule;
  faces: readonly number[];
  /** Secret Bodyguards on the table. */
  played: number;
}

export function AttemptDice({ rule, faces, played }: AttemptDiceProps) {
  const dice = times(Math.max(faces.length, DICE_IN_BLOW[rule]), (index) => ({
    face: faces[index],
    tone: toneOf(rule, index),
    caption: captionOf(rule, index),
  }));
  return (
    <DiceTray dice={dice}>
      {played > 0 && <p className="small">The defender plays {counted(played, 'Secret Bodyguard')}.</p>}
    </DiceTray>
  );
}

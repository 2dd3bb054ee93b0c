import { card, faction, inAList, say, talents, topic } from '../../../../games/republic/pages/text.ts';
import { Words } from '../../shared/words/Words.tsx';
import type { Asked } from '../general/wording.ts';

/** Says so when the answer is for another faction than the player's own. */
export function OnBehalf({ view, faction: deciding }: Pick<Asked, 'view' | 'faction'>) {
  if (deciding === view.seat) return null;
  const neutral = view.neutrals.find(({ seat }) => seat === deciding);
  const phrase = neutral
    ? say`As ${topic('dominant-player')}, you decide this for the ${faction(neutral.seat)}, who hold ${inAList([`${talents(neutral.treasury)} in their treasury`, ...neutral.hand.map(card)])}.`
    : say`As ${topic('consul-for-life')}, you decide this for ${faction(deciding)}.`;
  return (
    <p className="on-behalf small">
      <Words phrase={phrase} />
    </p>
  );
}

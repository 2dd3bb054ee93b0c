import { faction, inAList, say, topic } from '../../../games/republic/words/phrase.ts';
import { card, talents } from '../../../games/republic/words/things.ts';
import { Words } from '../help/Words.tsx';
import type { Asked } from './manner.ts';

/** Says so when the answer is for another faction than the player's own. */
export function OnBehalf({ view, decision }: Pick<Asked, 'view' | 'decision'>) {
  if (view.faction === view.seat || view.faction === null) return null;
  const neutral = view.neutrals.find(({ seat }) => seat === view.faction);
  // An act that he opens meanwhile is his own.
  if (neutral && !decision.required) return null;
  const phrase = neutral
    ? say`As ${topic('dominant-player')}, you decide this for the ${faction(neutral.seat)}, who hold ${inAList([`${talents(neutral.treasury)} in their treasury`, ...neutral.hand.map(card)])}.`
    : say`As ${topic('consul-for-life')}, you decide this for ${faction(view.faction)}.`;
  return (
    <p className="on-behalf small">
      <Words phrase={phrase} />
    </p>
  );
}

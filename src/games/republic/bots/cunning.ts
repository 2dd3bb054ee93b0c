import type { Decision } from '../../../kernel/decision.ts';
import { firstRequired } from '../../../kernel/decision.ts';
import type { Dice } from '../../../kernel/dice.ts';
import type { Bot, Counsel } from '../../../kernel/game.ts';
import { wholePercent } from '../../../kernel/words.ts';
import type { RepublicTypes, View } from '../engine/view.ts';
import type { RepublicAction } from '../model/actions.ts';
import { deserting } from './cunning/coalition.ts';
import { crossroadsAt } from './cunning/courses.ts';
import { CUNNING } from './cunning/habits.ts';
import type { Weighed } from './cunning/look-ahead.ts';
import { weigh } from './cunning/look-ahead.ts';
import { bargain } from './cunning/offers.ts';
import { follow } from './habits.ts';
import { bestOf } from './ranking.ts';
import { explained } from './reasons.ts';

/** A course must better the usual one by this much, or the difference may be luck. */
const CLEARLY = 0.003;

/** The best course, with what looking ahead has shown of it. Null if nothing betters the usual one. */
function departure(view: View, [usual, ...others]: readonly Weighed[]): Counsel<RepublicAction> | null {
  const best = bestOf(others, ({ prospect }) => prospect);
  if (!usual || !best || best.prospect < usual.prospect + CLEARLY) return null;
  const counsel = explained(view, best.action);
  const [gained, plain] = [wholePercent(best.prospect), wholePercent(usual.prospect)];
  const against = gained === plain ? '' : `, against ${plain} by the plain course`;
  return {
    ...counsel,
    reason: `${counsel.reason} Looking ahead, it gives us a chance to win of about ${gained}${against}.`,
  };
}

/** A schemer, who tries his choices in games that he has guessed from his view. He remembers nothing else. */
export function cunning(dice: Dice): Bot<RepublicTypes> {
  function counsel(seen: View, decisions: readonly Decision<RepublicAction>[]): Counsel<RepublicAction> | null {
    const view = deserting(seen);
    const offer = bargain(view, decisions);
    if (offer) return offer;
    const usual = follow(CUNNING, view, decisions, dice);
    const required = firstRequired(decisions);
    if (!usual || usual.type !== required?.type) return usual && explained(view, usual);
    for (const crossroads of crossroadsAt(view, decisions, usual, dice)) {
      const better = departure(view, weigh(view, required, crossroads, CUNNING, dice));
      if (better) return better;
    }
    return explained(view, usual);
  }
  return { counsel, choose: (view, decisions) => counsel(view, decisions)?.action ?? null };
}

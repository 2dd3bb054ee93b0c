import type { Decision } from '../../../kernel/decision.ts';
import { firstRequired } from '../../../kernel/decision.ts';
import type { Dice } from '../../../kernel/dice.ts';
import type { Bot, Counsel } from '../../../kernel/game.ts';
import type { RepublicAction } from '../actions.ts';
import type { View } from '../flow/view.ts';
import type { RepublicTypes } from '../game.ts';
import { deserting } from './cunning/coalition.ts';
import { crossroadsAt } from './cunning/courses.ts';
import { CUNNING } from './cunning/habits.ts';
import { weigh } from './cunning/look-ahead.ts';
import { bargain } from './cunning/offers.ts';
import { follow } from './habits.ts';
import { bestOf } from './policy.ts';
import { explained } from './reasons.ts';

/** A course must better the usual one by this much, or the difference may be luck. */
const CLEARLY = 0.003;

const percent = (chance: number) => `${Math.round(100 * chance)}%`;

/** A schemer, who tries his choices in games that he has guessed from his view. He remembers nothing else. */
export function cunning(dice: Dice): Bot<RepublicTypes> {
  const counsel = (seen: View, decisions: readonly Decision<RepublicAction>[]): Counsel<RepublicAction> | null => {
    const view = deserting(seen);
    const offer = bargain(view, decisions);
    if (offer) return offer;
    const usual = follow(CUNNING, view, decisions, dice);
    const required = firstRequired(decisions);
    if (!usual || !required) return usual && explained(view, usual);
    for (const crossroads of usual.type === required.type ? crossroadsAt(view, decisions, usual, dice) : []) {
      const [plain, ...others] = weigh(view, required, crossroads, CUNNING, dice);
      const best = bestOf(others, ({ prospect }) => prospect);
      if (!plain || !best || best.prospect < plain.prospect + CLEARLY) continue;
      const said = explained(view, best.action);
      return { ...said, reason: `${said.reason} Looking ahead, our chance to win is about ${percent(best.prospect)}.` };
    }
    return explained(view, usual);
  };
  return { counsel, choose: (view, decisions) => counsel(view, decisions)?.action ?? null };
}

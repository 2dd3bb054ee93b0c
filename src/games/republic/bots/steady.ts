import { type Decision, firstRequired } from '../../../kernel/decision.ts';
import type { Dice } from '../../../kernel/dice.ts';
import type { Bot } from '../../../kernel/game.ts';
import type { RepublicAction } from '../actions.ts';
import type { View } from '../flow/view.ts';
import type { RepublicTypes } from '../game.ts';
import { faultInWish, wishOf } from './policy.ts';
import { ANSWERS, INITIATIVES } from './steady/policies.ts';
import { breaksWord, PROMISED_ANSWERS } from './steady/word.ts';

/** Most of a seat's optional decisions are asides, which it has no use for. */
const TAKEN_UP = new Set(Object.keys(INITIATIVES));

/** A sensible player, who keeps Rome standing and looks after his own faction. He remembers only his view. */
export function steady(dice: Dice): Bot<RepublicTypes> {
  return {
    choose(view, decisions) {
      const required = firstRequired(decisions);
      const legal = (decision: Decision<RepublicAction>) => {
        const action = wishFor(view, decision, dice);
        return action && faultInWish(view, decision, action) === null ? action : null;
      };
      // An act out of turn comes first, as the answer to what is required may close its window.
      for (const decision of decisions) {
        const action = decision.required || !TAKEN_UP.has(decision.type) ? null : legal(decision);
        if (action) return action;
      }
      return required ? (legal(required) ?? required.fallback) : null;
    },
  };
}

/** What the bot's policy would do, before it is checked. Null leaves an offer alone, or takes the fallback. */
export function wishFor(view: View, decision: Decision<RepublicAction>, dice: Dice): RepublicAction | null {
  const promised = decision.required ? wishOf(PROMISED_ANSWERS, view, decision, dice) : null;
  const wish = promised ?? wishOf(decision.required ? ANSWERS : INITIATIVES, view, decision, dice);
  return wish && breaksWord(view, wish) ? null : wish;
}

export { faultInWish };

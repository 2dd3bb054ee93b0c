import type { Decision } from '../../../kernel/decision.ts';
import { firstRequired } from '../../../kernel/decision.ts';
import type { Dice } from '../../../kernel/dice.ts';
import type { View } from '../engine/view.ts';
import type { RepublicAction } from '../model/actions.ts';
import type { Policies } from './policy.ts';
import { faultInWish, wishOf } from './policy.ts';
import { ANSWERS, INITIATIVES } from './steady/policies.ts';
import { breaksWord, PROMISED_ANSWERS } from './steady/promises.ts';

/** How a bot plays without looking ahead. */
export interface Habits {
  /** For the decisions that are required. One that is not here takes its fallback. */
  readonly answers: Policies;
  /** For the acts that it may take out of turn. Any other offer, such as an early vote, is left alone. */
  readonly initiatives: Policies;
}

export const STEADY: Habits = { answers: ANSWERS, initiatives: INITIATIVES };

/** What the habits would do, before it is checked. Null leaves an offer alone, or takes the fallback. */
export function wishFor(
  { answers, initiatives }: Habits,
  view: View,
  decision: Decision<RepublicAction>,
  dice: Dice,
): RepublicAction | null {
  const promised = decision.required ? wishOf(PROMISED_ANSWERS, view, decision, dice) : null;
  const wish = promised ?? wishOf(decision.required ? answers : initiatives, view, decision, dice);
  return wish && breaksWord(view, wish) ? null : wish;
}

/** A legal action, or null when nothing is required and nothing wanted. */
export function follow(
  habits: Habits,
  view: View,
  decisions: readonly Decision<RepublicAction>[],
  dice: Dice,
): RepublicAction | null {
  const legal = (decision: Decision<RepublicAction>) => {
    const action = wishFor(habits, view, decision, dice);
    return action && faultInWish(view, decision, action) === null ? action : null;
  };
  // An act out of turn comes first, as the answer to what is required may close its window.
  for (const decision of decisions) {
    const action = decision.required || !(decision.type in habits.initiatives) ? null : legal(decision);
    if (action) return action;
  }
  const required = firstRequired(decisions);
  return required ? (legal(required) ?? required.fallback) : null;
}

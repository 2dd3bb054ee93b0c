import type { Decision } from '../../../kernel/decision.ts';
import type { Dice } from '../../../kernel/dice.ts';
import type { Bot } from '../../../kernel/game.ts';
import { trusted } from '../../../kernel/play-on.ts';
import type { RepublicTypes, View } from '../engine/view.ts';
import type { RepublicAction } from '../model/actions.ts';
import { follow, STEADY } from './habits.ts';
import { explained } from './reasons.ts';

/** A sensible player, who keeps Rome standing and looks after his own faction. He remembers only his view. */
export function steady(dice: Dice): Bot<RepublicTypes> {
  const choose = (view: View, decisions: readonly Decision<RepublicAction>[]) => follow(STEADY, view, decisions, dice);
  return {
    choose: trusted<RepublicTypes>(Object.keys(STEADY.initiatives), choose),
    counsel(view, decisions) {
      const action = choose(view, decisions);
      return action && explained(view, action);
    },
  };
}

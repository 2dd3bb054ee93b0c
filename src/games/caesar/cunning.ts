import { type Decision, firstRequired } from '../../kernel/decision.ts';
import { type Dice, weighted } from '../../kernel/dice.ts';
import type { Bot } from '../../kernel/game.ts';
import { at, sumOf } from '../../kernel/lists.ts';
import { listed, signed } from '../../kernel/words.ts';
import { adviceOn } from './advise.ts';
import { STEPS, type Step, strikes } from './rules.ts';
import type { Caesar, CaesarAction, CaesarView } from './state.ts';

/** Dice take whole weights. */
const FACES = 1_000_000;

/** Picks by the chances that `advise` gives. */
export function cunning(dice: Dice): Bot<Caesar> {
  function draw(view: CaesarView, decisions: readonly Decision<CaesarAction>[]) {
    const { seat } = view;
    if (seat === null || !firstRequired(decisions)) return null;
    const advice = adviceOn(view);
    const step = weighted(dice, STEPS, (one) => Math.round(FACES * chanceOf(at(advice.chances, seat), one)));
    return { seat, advice, action: { type: 'pick', step } as const };
  }

  return {
    choose: (view, decisions) => draw(view, decisions)?.action ?? null,
    counsel(view, decisions) {
      const drawn = draw(view, decisions);
      if (!drawn) return null;
      const { seat, advice, action } = drawn;
      const odds = `The ${advice.solved ? 'solved' : 'estimated'} odds ${mixIn(at(advice.chances, seat), action.step)}`;
      return { action, reason: `${odds}; ${threatTo(seat, view.spaces, advice.chances)}.` };
    },
  };
}

const chanceOf = (chances: readonly number[], step: Step) => at(chances, STEPS.indexOf(step));
const percent = (chance: number) => (chance < 0.005 ? 'under 1%' : `${Math.round(100 * chance)}%`);

function mixIn(chances: readonly number[], drawn: Step): string {
  const played = STEPS.filter((step) => step === drawn || chanceOf(chances, step) >= 0.005);
  if (played.length === 1) return `call for ${signed(drawn)} here`;
  const shares = played.map((step) => `${signed(step)} (${percent(chanceOf(chances, step))})`);
  return `mix ${listed(shares)}, and this draw is ${signed(drawn)}`;
}

function threatTo(seat: number, spaces: readonly number[], chances: readonly number[][]): string {
  const calm = spaces.reduce((chance, space, rival) => {
    const striking = STEPS.filter((step) => rival !== seat && strikes(space + step));
    return chance * (1 - sumOf(striking, (step) => chanceOf(at(chances, rival), step)));
  }, 1);
  return calm > 0.995
    ? 'no rival should strike this round'
    : `the chance that a rival strikes now is ${percent(1 - calm)}`;
}

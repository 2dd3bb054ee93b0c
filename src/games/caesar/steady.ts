import { firstRequired } from '../../kernel/decision.ts';
import { type Dice, weighted } from '../../kernel/dice.ts';
import type { Bot } from '../../kernel/game.ts';
import { at, sum } from '../../kernel/lists.ts';
import { trusted } from '../../kernel/play-on.ts';
import { CAESARS_SPACE, legalSteps, type Step, strikes } from './rules.ts';
import type { Caesar } from './state.ts';

/** How strongly the best-looking step is favoured. Some doubt keeps the bot hard to read. */
const CONVICTION = 3;
/** The same, while the guards could notice: rivals who think alike would all take the best-looking step. */
const WARY_CONVICTION = 0.6;

interface Senator {
  space: number;
  /** A rival is taken to be as likely to pick one of these as another. */
  steps: Step[];
}

type Test = (landing: number, step: Step) => boolean;

/**
 * Looks one round ahead with four rules of thumb: strike when others probably will, stand just behind a rival who may
 * strike alone, do not move in step with everyone, and otherwise get closer.
 */
export function steady(dice: Dice): Bot<Caesar> {
  return {
    choose: trusted<Caesar>([], ({ seat, spaces, lastPicks }, decisions) => {
      if (seat === null || !firstRequired(decisions)) return null;
      const senators = spaces.map((space, one) => ({ space, steps: legalSteps(space, at(lastPicks, one)) }));
      const { space, steps } = at(senators, seat);
      const rivals = senators.toSpliced(seat, 1);
      const plans = steps.map((step) => ({
        step,
        hope: strikes(space + step) ? hopeInStriking(rivals) : hopeInWaiting(space + step, step, rivals),
      }));
      const wary = steps.some((step) => step > 0 && chanceOfLockstep(step, rivals) > 0 && !strikes(space + step));
      const conviction = wary ? WARY_CONVICTION : CONVICTION;
      const best = Math.max(...plans.map(({ hope }) => hope));
      const { step } = weighted(dice, plans, ({ hope }) => Math.round(1000 * (hope / best) ** conviction));
      return { type: 'pick', step };
    }),
  };
}

function chanceThat({ space, steps }: Senator, test: Test): number {
  return steps.filter((step) => test(space + step, step)).length / steps.length;
}

function chanceThatAll(rivals: Senator[], test: Test): number {
  return rivals.reduce((chance, rival) => chance * chanceThat(rival, test), 1);
}

function expectedNumber(rivals: Senator[], test: Test): number {
  return sum(rivals.map((rival) => chanceThat(rival, test)));
}

function chanceOfLockstep(myStep: Step, rivals: Senator[]): number {
  return myStep === 0 ? 0 : chanceThatAll(rivals, (landing, step) => step === myStep && !strikes(landing));
}

function hopeInStriking(rivals: Senator[]): number {
  const company = 1 - chanceThatAll(rivals, (landing) => !strikes(landing));
  return company === 0 ? 0 : company / (1 + expectedNumber(rivals, strikes) / company);
}

function hopeInWaiting(mine: number, myStep: Step, rivals: Senator[]): number {
  const behindALoneStriker = rivals.map((striker, index) => {
    const strike = chanceThat(striker, strikes);
    if (strike === 0) return 0;
    const others = rivals.toSpliced(index, 1);
    const nearest = chanceThatAll(others, (landing) => landing <= mine);
    return (strike * nearest) / (1 + expectedNumber(others, (landing) => landing === mine));
  });
  const calm = chanceThatAll(rivals, (landing) => !strikes(landing));
  return sum(behindALoneStriker) + (calm - chanceOfLockstep(myStep, rivals)) * worthLater(mine, rivals.length);
}

/** A guess at the glory still to be had from a space. Being near matters in a crowd, and not at all against one. */
function worthLater(space: number, rivals: number): number {
  const nearness = space / (CAESARS_SPACE - 1);
  return nearness ** Math.min(2, rivals - 1) * (2 / (rivals + 2));
}

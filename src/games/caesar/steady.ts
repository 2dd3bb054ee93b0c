import { firstRequired } from '../../kernel/decision.ts';
import { type Dice, weighted } from '../../kernel/dice.ts';
import type { Bot } from '../../kernel/game.ts';
import { at, sum } from '../../kernel/lists.ts';
import { CAESARS_SPACE, legalSteps, strikes } from './rules.ts';
import type { Caesar, CaesarView } from './state.ts';

/** How strongly the best-looking step is favoured. Some doubt keeps the bot hard to read, and out of lockstep. */
const CONVICTION = 3;

/** The spaces on which a rival may end the round, all taken to be as likely. */
type Landings = number[];

/**
 * Looks one round ahead with three rules of thumb: strike when others probably will, stand just behind a rival who
 * may strike alone, and otherwise get closer.
 */
export function steady(dice: Dice): Bot<Caesar> {
  return {
    choose(view, decisions) {
      const { seat } = view;
      if (seat === null || !firstRequired(decisions)) return null;
      const rivals = view.spaces.flatMap((_, rival) => (rival === seat ? [] : [landingsOf(view, rival)]));
      const space = at(view.spaces, seat);
      const plans = legalSteps(space, at(view.lastPicks, seat)).map((step) => ({
        step,
        hope: strikes(space + step) ? hopeInStriking(rivals) : hopeInWaiting(space + step, rivals),
      }));
      const best = Math.max(...plans.map(({ hope }) => hope));
      const { step } = weighted(dice, plans, ({ hope }) => Math.round(1000 * (hope / best) ** CONVICTION));
      return { type: 'pick', step };
    },
  };
}

function landingsOf({ spaces, lastPicks }: CaesarView, seat: number): Landings {
  const space = at(spaces, seat);
  return legalSteps(space, at(lastPicks, seat)).map((step) => space + step);
}

function chanceThat(landings: Landings, holds: (space: number) => boolean): number {
  return landings.filter(holds).length / landings.length;
}

function chanceThatAll(rivals: Landings[], holds: (space: number) => boolean): number {
  return rivals.reduce((chance, landings) => chance * chanceThat(landings, holds), 1);
}

function expectedNumber(rivals: Landings[], holds: (space: number) => boolean): number {
  return sum(rivals.map((landings) => chanceThat(landings, holds)));
}

function chanceOfCalm(rivals: Landings[]): number {
  return chanceThatAll(rivals, (space) => !strikes(space));
}

function hopeInStriking(rivals: Landings[]): number {
  const company = 1 - chanceOfCalm(rivals);
  return company === 0 ? 0 : company / (1 + expectedNumber(rivals, strikes) / company);
}

function hopeInWaiting(mine: number, rivals: Landings[]): number {
  const behindALoneStriker = rivals.map((striker) => {
    const others = rivals.filter((rival) => rival !== striker);
    const nearest = chanceThatAll(others, (space) => space <= mine);
    return (chanceThat(striker, strikes) * nearest) / (1 + expectedNumber(others, (space) => space === mine));
  });
  // If nobody strikes, a place beside Caesar is put at two fair shares of the glory, and those further back at less.
  const later = (mine / (CAESARS_SPACE - 1)) ** 2 * (2 / (rivals.length + 2));
  return sum(behindALoneStriker) + chanceOfCalm(rivals) * later;
}

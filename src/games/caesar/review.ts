import { at, sumOf } from '../../kernel/lists.ts';
import { FIRST_SPACE, legalSteps, STEPS, type Step } from './rules.ts';
import { arenaFor } from './solver/arena.ts';
import { crowdOdds, type Odds } from './solver/crowd.ts';
import { byStep, type Position, type Strategy, situationsIn } from './solver/standings.ts';
import { prospectsOf } from './solver/worth.ts';

/** Far finer than a review prints. */
const TOLERANCE = 1e-4;

export interface ReviewedPick extends Odds {
  readonly space: number;
  readonly lastPick: Step | null;
  readonly step: Step;
  /** The expected glory that it gave up beside the best step, with everybody keeping to the odds from there on. */
  readonly cost: number;
}

/** Each round's picks, by seat, beside the odds: those of the strategy, or without one the approximation's. */
export function review(rounds: readonly (readonly Step[])[], strategy: Strategy | null): ReviewedPick[][] {
  const oddsIn = strategy ? solvedOdds(strategy) : crowdOdds;
  let position: Position | undefined;
  return rounds.map((picks) => {
    const { spaces, lastPicks } = position ?? {
      spaces: picks.map(() => FIRST_SPACE),
      lastPicks: picks.map(() => null),
    };
    position = { spaces: spaces.map((space, seat) => space + at(picks, seat)), lastPicks: picks };
    return oddsIn({ spaces, lastPicks }).map((odds, seat) => {
      const [space, lastPick, step] = [at(spaces, seat), at<Step | null>(lastPicks, seat), at(picks, seat)];
      if (!legalSteps(space, lastPick).includes(step))
        throw new RangeError(`Seat ${seat} could not have picked ${step}.`);
      return { ...odds, space, lastPick, step, cost: Math.max(...odds.worths) - at(odds.worths, STEPS.indexOf(step)) };
    });
  });
}

export function totalCost(rounds: readonly (readonly ReviewedPick[])[], seat: number): number {
  return sumOf(rounds, (picks) => at(picks, seat).cost);
}

// Only chances are shipped. What each pick is worth follows from them, and is quicker to work out than to download.
function solvedOdds(strategy: Strategy): (position: Position) => Odds[] {
  const { picks } = prospectsOf(arenaFor(strategy.seats), strategy, 'follow', TOLERANCE);
  return (position) =>
    situationsIn(position)?.map((situation) => ({
      chances: byStep(strategy.chances, situation),
      worths: byStep(picks, situation),
    })) ?? crowdOdds(position);
}

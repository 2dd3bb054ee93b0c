import { type Dice, seededDice } from '../../../kernel/dice.ts';
import { at, distinct, range, sum } from '../../../kernel/lists.ts';
import { type Arena, rivalsIn } from './arena.ts';
import { leastSquares } from './least-squares.ts';
import { choicesIn, OPTIONS, type Strategy } from './standings.ts';
import { backUp, type Prospects, weigher, worthOf } from './worth.ts';

/** A position is mended if changing one pick there gains more glory than this. */
const TOLERANCE = 1e-4;
const TRIES = 40;
/** A pick with no chance at all would give the search no slope to follow. */
const FOOTHOLD = 0.01;

/**
 * The descent circles for ever in a few positions. Each call solves the one round of every position that is out of
 * balance, takes the new values back a round, and says whether all is now settled.
 */
export function mender(arena: Arena, strategy: Strategy, prospects: Prospects): () => boolean {
  const dice = seededDice(arena.seats);
  const weigh = weigher(arena, strategy, prospects);
  const placesOf = (situation: number) => range(choicesIn(situation)).map((option) => situation * OPTIONS + option);

  /** What each pick would gain over the mix. */
  function regrets(situation: number): number[] {
    weigh(situation);
    const value = worthOf(situation, strategy, prospects, 'follow');
    return placesOf(situation).map((place) => Math.max(0, (prospects.picks[place] as number) - value));
  }

  function mend(position: number[]): void {
    const mixes = position.map(placesOf);
    const places = mixes.flat();
    // The search moves the square roots of the chances, which keeps the chances from going below 0.
    function regretsAt(roots: number[]): number[] {
      for (const mix of mixes) {
        const weights = mix.map((place) => at(roots, places.indexOf(place)) ** 2);
        for (const [option, place] of mix.entries()) strategy.chances[place] = at(weights, option) / sum(weights);
      }
      return position.flatMap(regrets);
    }
    const present = places.map((place) => Math.max(FOOTHOLD, Math.sqrt(strategy.chances[place] as number)));
    let best = { roots: present, regret: Number.POSITIVE_INFINITY };
    for (let attempt = 0; attempt < TRIES && best.regret > TOLERANCE / 2; attempt++) {
      const roots = leastSquares(regretsAt, shaken(present, attempt / TRIES, dice), TOLERANCE / 4);
      const regret = Math.max(...regretsAt(roots));
      if (regret < best.regret) best = { roots, regret };
    }
    regretsAt(best.roots);
  }

  return () => {
    const moved = backUp(arena, strategy, prospects, 'follow');
    let settled = moved < TOLERANCE / 10;
    for (const situation of arena.open) {
      const tempting = worthOf(situation, strategy, prospects, 'exploit') - (prospects.values[situation] as number);
      if (tempting <= TOLERANCE || Math.max(...regrets(situation)) <= TOLERANCE) continue;
      mend(distinct([situation, ...rivalsIn(arena, situation)]));
      settled = false;
    }
    return settled;
  };
}

/** The nearest balance disturbs other positions least, so the search strays only as it fails. */
function shaken(roots: number[], strength: number, dice: Dice): number[] {
  return roots.map((root) => root * (1 - strength) + (strength * dice.roll(100)) / 100);
}

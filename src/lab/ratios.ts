import { at, countOf, sumOf } from '../kernel/lists.ts';
import { around, type Estimate, Z95 } from './intervals.ts';

/** The spread among fewer games than this says too little for an interval. */
const FEWEST_GAMES = 10;

/** What one game adds to a ratio: so many kills out of so many attempts. */
export type Part = readonly [count: number, outOf: number];

export interface Ratio extends Estimate {
  count: number;
  outOf: number;
}

/** A ratio is null if too few games had anything to count it out of. */
export interface Comparison {
  first: Ratio | null;
  second: Ratio | null;
  /** The first less the second. */
  difference: Estimate | null;
}

/** Compares two ratios over paired games, where the pairs are independent and nothing within one need be. */
export function compare(firsts: readonly Part[], seconds: readonly Part[], highest: number): Comparison {
  const [first, second] = [totalOf(firsts), totalOf(seconds)];
  const ratioOf = ({ count, outOf, games, pulls }: Total): Ratio | null =>
    games >= FEWEST_GAMES
      ? { count, outOf, ...within(0, highest, around(count / outOf, reachOf(pulls, outOf))) }
      : null;
  const ratios = { first: ratioOf(first), second: ratioOf(second) };
  if (!ratios.first || !ratios.second) return { ...ratios, difference: null };

  const pulls = first.pulls.map((pull, pair) => pull - at(second.pulls, pair));
  const reach = reachOf(pulls, Math.min(first.outOf, second.outOf));
  return { ...ratios, difference: within(-highest, highest, around(ratios.first.value - ratios.second.value, reach)) };
}

interface Total {
  count: number;
  outOf: number;
  games: number;
  /** How far each game moves the ratio. */
  pulls: number[];
}

function totalOf(parts: readonly Part[]): Total {
  const count = sumOf(parts, ([some]) => some);
  const outOf = sumOf(parts, ([, all]) => all);
  const games = countOf(parts, ([, all]) => all > 0);
  return { count, outOf, games, pulls: parts.map(([some, all]) => (some - (all * count) / outOf) / outOf) };
}

/** What was never seen has no spread, yet may happen. The second term allows for that, much as Wilson's interval does. */
function reachOf(pulls: readonly number[], trials: number): number {
  return Z95 * Math.sqrt(sumOf(pulls, (pull) => pull ** 2) + (Z95 / trials) ** 2);
}

function within(least: number, most: number, { value, low, high }: Estimate): Estimate {
  return { value, low: Math.max(least, low), high: Math.min(most, high) };
}

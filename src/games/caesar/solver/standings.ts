import { at, range } from '../../../kernel/lists.ts';
import { CAESARS_SPACE, FIRST_SPACE, legalSteps, STEPS, type Step, strikes } from '../rules.ts';

/** Every list is kept by seat. */
export interface Position {
  readonly spaces: readonly number[];
  readonly lastPicks: readonly (Step | null)[];
}

/** All that matters about one senator. */
export interface Standing {
  readonly space: number;
  readonly lastPick: Step;
  readonly steps: readonly Step[];
}

/** The standings that a move can lead to, short of striking. The shipped strategies rest on this order. */
export const STANDINGS: readonly Standing[] = range(CAESARS_SPACE - FIRST_SPACE).flatMap((index) => {
  const space = FIRST_SPACE + index;
  const arrivals = STEPS.filter((step) => space - step >= FIRST_SPACE && !strikes(space - step));
  return arrivals.map((lastPick) => ({ space, lastPick, steps: legalSteps(space, lastPick) }));
});

/** The standing of anyone on or past Caesar's space. */
export const STRUCK = STANDINGS.length;
export const KINDS = STRUCK + 1;
/** The most steps that any standing allows. Lists of chances keep this many places for each situation. */
export const OPTIONS = Math.max(...STANDINGS.map(({ steps }) => steps.length));

/**
 * The standing with this space and these legal steps, or −1 if play leads to none. A senator who has yet to move has
 * the choices of one who has just backed onto the first space, and shares his standing.
 */
export function standingOf(space: number, lastPick: Step | null): number {
  if (strikes(space)) return STRUCK;
  const barred = lastPick ?? (space === FIRST_SPACE ? -1 : null);
  return STANDINGS.findIndex((standing) => standing.space === space && standing.lastPick === barred);
}

/** How many ways there are to fill so many seats from so many standings, when the order of seats does not count. */
function companies(seats: number, standings: number): number {
  let count = 1;
  for (let seat = 1; seat <= seats; seat++) count = (count * (standings + seat - 1)) / seat;
  return count;
}

/** Numbers the companies of one size from 0, without gaps. Those in which nobody has struck come first. */
export function rankOf(company: readonly number[]): number {
  return company.toSorted((a, b) => a - b).reduce((rank, standing, seat) => rank + companies(seat + 1, standing), 0);
}

/** A situation is a position as one senator sees it: his own standing, and the company of his rivals. */
export function situationOf(own: number, rivals: readonly number[]): number {
  return rankOf(rivals) * KINDS + own;
}

const CHOICES = Int8Array.from(STANDINGS, ({ steps }) => steps.length);

export function choicesIn(situation: number): number {
  return CHOICES[situation % KINDS] as number;
}

/** The situations in which a senator has a pick to make, in ascending order. */
export function openSituations(seats: number): Int32Array {
  const count = companies(seats - 1, STRUCK) * STRUCK;
  return new Int32Array(count).map((_, index) => index + Math.floor(index / STRUCK));
}

/** By situation, the chance of each of the standing's `steps`, in `OPTIONS` places. */
export interface Strategy {
  readonly seats: number;
  /** What glory keeps of its worth for each round that it is put off. */
  readonly discount: number;
  readonly chances: Float64Array;
}

export function blankChances(seats: number): Float64Array {
  return new Float64Array(companies(seats - 1, STRUCK) * KINDS * OPTIONS);
}

/** One situation's figures from a list with `OPTIONS` places, for each of the game's steps. An illegal step gets 0. */
export function byStep(figures: Float64Array, situation: number): number[] {
  const { steps } = at(STANDINGS, situation % KINDS);
  return STEPS.map((step) =>
    steps.includes(step) ? (figures[situation * OPTIONS + steps.indexOf(step)] as number) : 0,
  );
}

/** Each seat's situation, or null if somebody stands as no move could have left him. */
export function situationsIn({ spaces, lastPicks }: Position): number[] | null {
  const standings = spaces.map((space, seat) => standingOf(space, at(lastPicks, seat)));
  if (standings.includes(-1)) return null;
  return standings.map((own, seat) => situationOf(own, standings.toSpliced(seat, 1)));
}

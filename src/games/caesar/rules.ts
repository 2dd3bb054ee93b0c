import type { Outcome } from '../../kernel/game.ts';
import { at } from '../../kernel/lists.ts';

export const SEATS = { min: 2, max: 23 } as const;
export const FIRST_SPACE = 1;
export const CAESARS_SPACE = 6;
export const STEPS = [-1, 0, 1, 2] as const;
export const MOTIVES = ['republic', 'debt'] as const;
export const DEFAULT_MOTIVE = 'republic';
export const ENDINGS = ['killed-together', 'killed-alone', 'guards', 'retreat'] as const;

export type Step = (typeof STEPS)[number];
export type Motive = (typeof MOTIVES)[number];
export type Ending = (typeof ENDINGS)[number];
export type Fate = 'won-alone' | 'shared' | 'blamed' | 'too-far-back' | 'guards' | 'retreat';

export interface CaesarOutcome extends Outcome {
  readonly ending: Ending;
}

/** Why a senator may not pick this step, or null if he may. */
export function barOn(step: Step, space: number, lastPick: Step | null): string | null {
  if (step === lastPick) return 'You picked that last round.';
  if (space + step < FIRST_SPACE) return 'There is no going back from the first space.';
  return null;
}

export function legalSteps(space: number, lastPick: Step | null): Step[] {
  return STEPS.filter((step) => barOn(step, space, lastPick) === null);
}

export function strikes(space: number): boolean {
  return space >= CAESARS_SPACE;
}

/** How the game ends after a round's moves, or null if it goes on. The order of the checks is a rule. */
export function judgeRound(spaces: readonly number[], picks: readonly Step[]): CaesarOutcome | null {
  if (spaces.some(strikes)) {
    const strikers = seatsWhere(spaces, strikes);
    if (strikers.length > 1) return { ending: 'killed-together', winners: strikers };
    const nearest = Math.max(...spaces.filter((space) => !strikes(space)));
    return { ending: 'killed-alone', winners: seatsWhere(spaces, (space) => space === nearest) };
  }
  const first = at(picks, 0);
  // Standing still together is no move forward, so the guards see nothing.
  if (first === 0 || picks.some((pick) => pick !== first)) return null;
  return { ending: first > 0 ? 'guards' : 'retreat', winners: [] };
}

function seatsWhere(spaces: readonly number[], holds: (space: number) => boolean): number[] {
  const seats: number[] = [];
  spaces.forEach((space, seat) => {
    if (holds(space)) seats.push(seat);
  });
  return seats;
}

/** A win is worth more the fewer share it. */
export function glory({ winners }: Outcome, seat: number): number {
  return winners.includes(seat) ? 1 / winners.length : 0;
}

export function fateOf({ ending, winners }: CaesarOutcome, spaces: readonly number[], seat: number): Fate {
  if (ending === 'guards' || ending === 'retreat') return ending;
  if (winners.includes(seat)) return winners.length === 1 ? 'won-alone' : 'shared';
  return strikes(at(spaces, seat)) ? 'blamed' : 'too-far-back';
}

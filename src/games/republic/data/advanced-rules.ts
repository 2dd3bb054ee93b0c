import { APPEAL } from './figures.ts';

export const ADVANCED_RULES = [
  'pontifex',
  'provincial-wars',
  'rebel-governors',
  'disbandment',
  'advocates',
  'passing-laws',
] as const;
export type AdvancedRule = (typeof ADVANCED_RULES)[number];

/** Why these cannot be played together, or null if they can [2.03.1]. */
export function faultInAdvanced(rules: readonly AdvancedRule[]): string | null {
  return rules.includes('rebel-governors') && !rules.includes('provincial-wars')
    ? '"rebel-governors" needs "provincial-wars", which gives the governors their forces'
    : null;
}

// Pontifex Maximus

/** What his faction owes beyond the part of the omens that he could not pay. */
export const OMENS_FINE = 10;
/** What a priest gains, and his extra votes in a battle vote. */
export const PRIESTHOOD = { influence: 1, votes: 1 } as const;

// Provincial wars

/** The price of a provincial army or fleet, whatever the shortage of men. */
export const MILITIA_COST = 10;

// Disbandment and recall

/** The price of a disbanded legion to its patron, whatever the shortage of men. */
export const RECALL_COST = 10;

// Advocates

export const TRIAL_DICE = 2;
/** What the Advocate stands to win or lose, and the Prosecutor to lose. */
export const TRIAL_STAKE = 3;

/** Votes to acquit, negative to convict. It is the appeal's scale, with no verdict at either end. */
export function pleaFor(total: number): number {
  return (Math.min(APPEAL.freedFrom, Math.max(APPEAL.killedUpTo, total)) - APPEAL.even) * APPEAL.votesPerPoint;
}

// Passing laws

export const SPONSORS_INFLUENCE = { sponsor: 3, cosponsor: 1 } as const;

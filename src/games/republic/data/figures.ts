import type { Era } from './cards/card.ts';

// The figures of the basic rules that are on no card. The rules, the words and the bots all read them here.

// Dice and chits

export const SIDES = 6;
export const AVERAGE_FACE = 3.5;
/** The cup as a die: faces 1 to 30 are the numbers, the next four are blank, and the last two say "Draw 2". */
export const CUP = { numbers: 30, kept: 34, chits: 36 } as const;

// Setting up

export const OPENING_TREASURY = 100;
export const OPENING_HAND = 3;
export const BLIND_INTRIGUE = 6;
/** The cards shuffled with Era Ends: the last deck's `own` and those `lent` by the next, or more of its own alone. */
export const PACKET = { own: 6, lent: 6, alone: 10, mixed: 12 } as const;
/** Where the decks are mixed, the eras begin with these turns [3.05]. */
export const MIDDLE_FROM = 8;
export const LATE_FROM = 16;

// Senators

export const MOST_POPULARITY = 9;
export const LEADERS_INCOME = 3;
export const RANSOM = { least: 10, perInfluence: 2 } as const;

// Revenue

export const ANNUAL_REVENUE = 100;
/** A year's pay for a legion or a fleet. */
export const UPKEEP = 2;
export const WAR_COST = 20;
/** The least gift that earns each amount of Influence, largest first [1.06.52]. */
export const GIFTS = [
  { talents: 50, influence: 7 },
  { talents: 25, influence: 3 },
  { talents: 10, influence: 1 },
] as const;
export const FULL_TERM = 3;
export const DEVELOPS_ON = 6;
export const DEVELOPERS_INFLUENCE = 3;
/** What a governor who is not corrupt adds to the roll for development. */
export const HONESTY = 1;

// Forum

export const INITIATIVES = 6;
export const REVIVES_ON = 5;
export const EVENT_ROLL = 7;
export const KNIGHT_COMES_ON = 6;
export const PERSUASION_DICE = 2;
/** What being in a faction adds to a target's resistance. */
export const ALIGNED = 7;
/** A roll this high persuades nobody. */
export const FAILS_FROM = 10;

// Population

export const SPEECH_DICE = 3;
export const MOB_CHITS = 6;
/** The change in Unrest for totals from 0 to 18. */
export const UNREST_BY_SPEECH = [6, 5, 5, 5, 5, 4, 4, 3, 3, 2, 1, 0, 0, 0, 0, 0, -1, -2, -3];
/** The totals that bring a Manpower Shortage. */
export const SHORTAGES = [3, 5, 7];
export const NO_RECRUITMENT_UP_TO = 2;
export const MOB_UP_TO = 1;

// Senate

export const QUORUM = 8;
export const EMERGENCY = { wars: 3, strength: 20 } as const;
export const MOST_MINOR_TRIALS = 2;
export const MINOR_PENALTY = 5;
export const APPEAL = { dice: 2, killedUpTo: 2, even: 7, freedFrom: 12, votesPerPoint: 4 } as const;
export const INFLUENCE_TO_STAND = 21;
export const INFLUENCE_TO_RULE = 35;
/** The Influence that a unanimous defeat costs a magistrate who keeps the chair. */
export const PRICE_OF_THE_CHAIR = 1;
export const OFFICE_INFLUENCE = {
  dictator: 7,
  'rome-consul': 5,
  'field-consul': 5,
  censor: 5,
  'master-of-horse': 3,
  pontifex: 5,
  proconsul: 0,
} as const;

// Forces and wars

/** There are this many legions, and as many fleets [1.02]. */
export const COUNTERS = 25;
/** Before any shortage of men. */
export const UNIT_COST = 10;
export const TOP_OF_THE_PILE = 6;

// Revolution

export const HAND_LIMIT = 5;
/** The lowest total on which a legion follows a rebel [1.11.31]. */
export const FOLLOWS_ON: Readonly<Record<Era, number>> = { early: 5, middle: 4, late: 3 };

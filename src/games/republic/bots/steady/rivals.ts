import { times } from '../../../../kernel/lists.ts';
import { votesOf } from '../../basics/senators.ts';
import { may } from '../../hooks/ask.ts';
import { INFLUENCE_TO_RULE } from '../../senate/business/consul-for-life.ts';
import type { Board } from '../../state/board.ts';
import type { Senator } from '../../state/senator.ts';
import { factionInfluence } from '../../victory/scoring.ts';
import { bestOf } from './policy.ts';

// Who is winning, and what a senator is worth.

/** A lead in Influence that turns the other factions against its holder. */
const CLEAR_LEAD = 6;
/** From here one victory or one great gift could make a senator Consul for Life. */
const DANGEROUS_INFLUENCE = 27;
/** What any senator is worth, for his income and his place in the Senate. */
const SEAT_WORTH = 5;

export interface Standings {
  /** By seat. */
  readonly influence: readonly number[];
  /** The faction with a clear lead, if one has. */
  readonly frontRunner: number | null;
}

export function standingsOf(board: Board): Standings {
  const influence = times(board.seats, (seat) => factionInfluence(board, seat));
  const [first = 0, second = 0] = influence.toSorted((a, b) => b - a);
  return { influence, frontRunner: first - second >= CLEAR_LEAD ? influence.indexOf(first) : null };
}

export function strongestOf(board: Board, seats: readonly number[]): number | undefined {
  return bestOf(seats, (seat) => factionInfluence(board, seat));
}

/** Whether he would be within reach of the consulship for life, with that much more Influence. */
export function isDangerous(senator: Senator, gain = 0): boolean {
  return senator.influence + gain >= DANGEROUS_INFLUENCE;
}

/** Whether that much more Influence would make him Consul for Life. */
export function wouldRule(board: Board, senator: Senator, gain: number): boolean {
  return senator.influence + gain >= INFLUENCE_TO_RULE && may(board, 'rule-by-influence', null);
}

/** What he is worth to a faction, roughly in talents. */
export function worthOf(senator: Senator): number {
  return SEAT_WORTH + senator.influence + senator.military + 2 * votesOf(senator);
}

import { type Decision, firstRequired } from '../../kernel/decision.ts';
import type { Game } from '../../kernel/game.ts';
import { distinct } from '../../kernel/lists.ts';
import type { Match } from '../../kernel/match.ts';
import type { Occupant, Snapshot } from '../model/snapshot.ts';

/** After this many optional acts in a row, a bot is offered only what it has to answer. */
export const MOST_OPTIONAL_ACTS = 20;

interface Position {
  game: Game;
  match: Match;
  snapshot: Snapshot;
}

/** The bots that the game is waiting for, and those with an offer to answer. */
export function botsToPlay({ match, snapshot }: Position): number[] {
  if (!snapshot.occupants.some((occupant) => occupant?.bot)) return [];
  return distinct([...match.invited, ...match.awaited]).filter((seat) => snapshot.occupants[seat]?.bot);
}

/** Those who play in the next beat. A thinker lets the bots answer their offers first, as that changes its question. */
export function nextBots(position: Position): number[] {
  const { game, match, snapshot } = position;
  const bots = botsToPlay(position);
  const invited = match.invited.filter((seat) => bots.includes(seat));
  if (invited.length === 0) return bots;
  return bots.filter((seat) => invited.includes(seat) || !thinksLong(game, snapshot.occupants[seat]));
}

export function peopleInvited({ match, snapshot }: Position): number[] {
  return match.invited.filter((seat) => !snapshot.occupants[seat]?.bot);
}

export function thinksLong({ thinkers = [] }: Game, occupant: Occupant | null | undefined): boolean {
  return thinkers.some((bot) => bot === occupant?.bot);
}

export function firstOwed(decisions: readonly Decision[]): Decision | undefined {
  return decisions.find(({ invited }) => invited) ?? firstRequired(decisions);
}

export interface BotChoices {
  /** What the table is waiting for. */
  owed: Decision;
  /** What the bot may choose among. */
  offered: Decision[];
}

export function choicesOf(match: Match, seat: number, { dawdled }: Occupant): BotChoices | null {
  const decisions = match.decisions(seat);
  const owed = firstOwed(decisions);
  if (!owed) return null;
  return { owed, offered: owed.invited || dawdled >= MOST_OPTIONAL_ACTS ? [owed] : decisions };
}

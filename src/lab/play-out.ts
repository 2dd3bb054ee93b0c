import { type Decision, firstRequired } from '../kernel/decision.ts';
import type { Bot, GameTypes } from '../kernel/game.ts';
import { at } from '../kernel/lists.ts';
import type { Match } from '../kernel/match.ts';

/** Far more than the longest game takes. */
const ENDLESS = 1_000_000;

/** One action: what its seat was shown, what it chose, and all that came of it. */
export interface Move<T extends GameTypes = GameTypes> {
  readonly seat: number;
  readonly view: T['view'];
  readonly decisions: readonly Decision<T['action']>[];
  readonly action: T['action'];
  readonly events: readonly T['event'][];
}

/** Plays a match to its end with a bot for each seat, and returns the number of actions. */
export function playOut<T extends GameTypes>(
  match: Match<T>,
  bots: readonly Bot<T>[],
  watch?: (move: Move<T>) => void,
): number {
  let actions = 0;
  while (!match.outcome) {
    const before = actions;
    for (const seat of match.awaited) {
      const decisions = match.decisions(seat);
      // An earlier seat's answer may have closed this one's decision.
      if (!firstRequired(decisions)) continue;
      const view = match.view(seat);
      const action = at(bots, seat).choose(view, decisions);
      if (!action) throw new Error(`The bot in seat ${seat} gave no answer.`);
      const events = match.act(seat, action);
      actions++;
      watch?.({ seat, view, decisions, action, events });
    }
    if (actions === before) throw new Error('The game is not over, and it waits for nobody.');
    if (actions > ENDLESS) throw new Error(`The game has not ended after ${ENDLESS} actions.`);
  }
  return actions;
}

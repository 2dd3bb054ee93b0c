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
  const move = (seat: number, isDue: (decision: Decision<T['action']>) => boolean) => {
    const decisions = match.decisions(seat);
    if (!decisions.some(isDue)) return false;
    const view = match.view(seat);
    const action = at(bots, seat).choose(view, decisions);
    if (!action && firstRequired(decisions)) throw new Error(`The bot in seat ${seat} gave no answer.`);
    if (!action) return false;
    const events = match.act(seat, action);
    actions++;
    watch?.({ seat, view, decisions, action, events });
    return true;
  };
  while (!match.outcome) {
    const before = actions;
    for (const seat of match.awaited) {
      // An earlier seat's answer may have closed this one's decision.
      if (!move(seat, ({ required }) => required)) continue;
      // An offer is answered before its maker goes on, as at a table. A bot may leave one unanswered.
      for (const guest of match.invited) move(guest, ({ invited }) => invited === true);
    }
    if (actions === before) throw new Error('The game is not over, and it waits for nobody.');
    if (actions > ENDLESS) throw new Error(`The game has not ended after ${ENDLESS} actions.`);
  }
  return actions;
}

import { republic } from '../../../../src/games/republic/game.ts';
import { startMatch } from '../../../../src/kernel/match.ts';

/** A match just after the deal. */
export const dealt = (scenario, seats, chance = { seed: 1 }) =>
  startMatch(republic, { seats, options: { scenario, designedStatesmen: false }, ...chance });

export const stateOf = (match) => match.save().state;

/** Gives every required decision its fallback until the first turn begins. Returns what happened. */
export function finishSetup(match) {
  const events = [];
  while (match.view(null).board.phase === 'setup') {
    const [seat] = match.awaited;
    events.push(...match.act(seat, match.decisions(seat)[0].fallback));
  }
  return events;
}

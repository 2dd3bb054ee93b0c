import { republic } from '../../../src/games/republic/game.ts';
import { inWords } from '../../../src/games/republic/words/phrase.ts';
import { createBot } from '../../../src/kernel/bots.ts';
import { eventsFor } from '../../../src/kernel/game.ts';
import { startMatch } from '../../../src/kernel/match.ts';
import { playOut } from '../../../src/lab/play-out.ts';

export const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo'];

/** A whole game between bots, as one seat's log. */
export function playedGame(bot: string, seed: number, options = {}, seats = 5, seat: number | null = 0) {
  const match = startMatch(republic, { seats, seed, options });
  const actions = [match.opening];
  const bots = NAMES.slice(0, seats).map((_, place) => createBot(republic, bot, { seed: seed * 10 + place }));
  playOut(match, bots, ({ events }) => actions.push(events));
  const log = actions.map((events, version) => ({
    type: 'events' as const,
    version,
    at: 0,
    events: eventsFor(seat, events),
  }));
  return { log, view: match.view(seat) };
}

export function plainly({ phrase, note }, board = { designs: [] }): string {
  const text = (words) => inWords(words, board, (seat) => NAMES[seat]);
  return note ? `${text(phrase)} [${text(note)}]` : text(phrase);
}

import { caesar, createBot, startMatch } from 'ides';
import { ratesOf } from './measure.js';

const SEATS = 5;
const GAMES = 50_000;

/** Whole random games through the public library: each pick builds a view and decisions, and is validated. */
export function caesarGames() {
  const bot = createBot(caesar, 'random', { seed: 1 });
  const { perSecond, perCpuSecond } = ratesOf((run) => {
    for (let game = 0; game < GAMES; game++) {
      const match = startMatch(caesar, { seats: SEATS, seed: run * GAMES + game, options: {} });
      while (!match.outcome) {
        for (let seat = 0; seat < SEATS; seat++) match.act(seat, bot.choose(match.view(seat), match.decisions(seat)));
      }
    }
    return GAMES;
  });
  return {
    json: { gamesPerSecond: perSecond, gamesPerCpuSecond: perCpuSecond },
    rows: [
      ['Random five-seat games a second', perSecond],
      ['Random five-seat games a CPU-second', perCpuSecond],
    ],
  };
}

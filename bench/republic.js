import { createBot, playOut, republic, startMatch } from 'ides';
import { ratesOf } from './measure.js';

export const SEATS = 6;
const RANDOM_GAMES = 200;
const STEADY_GAMES = 20;

/** A whole game with the default options through the public library. Returns the number of actions. */
export function playGame(bot, seed, watch) {
  const match = startMatch(republic, { seats: SEATS, seed });
  const bots = Array.from({ length: SEATS }, (_, seat) => createBot(republic, bot, { seed: `${seed}/${seat}` }));
  return playOut(match, bots, watch);
}

/** Each action builds its seat's view and all its decisions, and is validated. */
export function republicSpeed() {
  const actions = ratesOf((run) => {
    let taken = 0;
    for (let game = 0; game < RANDOM_GAMES; game++) taken += playGame('random', `${run}/${game}`);
    return taken;
  });
  const games = ratesOf((run) => {
    for (let game = 0; game < STEADY_GAMES; game++) playGame('steady', `${run}/${game}`);
    return STEADY_GAMES;
  });
  const peakMegabytes = Math.round((process.resourceUsage().maxRSS * 1024) / 1e6);
  return {
    json: {
      actionsPerSecond: actions.perSecond,
      actionsPerCpuSecond: actions.perCpuSecond,
      gamesPerSecond: games.perSecond,
      gamesPerCpuSecond: games.perCpuSecond,
      peakMegabytes,
    },
    rows: [
      ['Random actions a second', actions.perSecond],
      ['Random actions a CPU-second', actions.perCpuSecond],
      ['Steady six-seat games a second', games.perSecond],
      ['Steady six-seat games a CPU-second', games.perCpuSecond],
      ['Peak memory, MB', peakMegabytes],
    ],
  };
}

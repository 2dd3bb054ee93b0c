import { createBot, playOut, republic, startMatch } from 'ides';
import { median, ratesOf } from './measure.js';

export const SEATS = 6;
const RANDOM_GAMES = 200;
const STEADY_GAMES = 20;

/** A whole game with the default options through the public library. Returns the number of actions. */
export function playGame(bot, seed, watch) {
  const match = startMatch(republic, { seats: SEATS, seed });
  const bots = Array.from({ length: SEATS }, (_, seat) => createBot(republic, bot, { seed: `${seed}/${seat}` }));
  return playOut(match, bots, watch);
}

/** Each of `random`'s actions builds its seat's view and all its decisions, and is validated. */
export function republicSpeed({ runs }) {
  const lengths = { random: [], steady: [] };
  const playGames = (bot, count, run) => {
    const taken = Array.from({ length: count }, (_, game) => playGame(bot, `${run}/${game}`));
    lengths[bot].push(...taken);
    return taken.reduce((all, one) => all + one);
  };
  const actions = ratesOf((run) => playGames('random', RANDOM_GAMES, run), runs);
  const games = ratesOf((run) => {
    playGames('steady', STEADY_GAMES, run);
    return STEADY_GAMES;
  }, runs);
  const randomGameLength = Math.round(median(lengths.random));
  const steadyGameLength = Math.round(median(lengths.steady));
  const peakMegabytes = Math.round((process.resourceUsage().maxRSS * 1024) / 1e6);
  return {
    json: {
      actionsPerSecond: actions.perSecond,
      actionsPerCpuSecond: actions.perCpuSecond,
      gamesPerSecond: games.perSecond,
      gamesPerCpuSecond: games.perCpuSecond,
      randomGameLength,
      steadyGameLength,
      peakMegabytes,
    },
    rows: [
      ['Random actions a second', actions.perSecond],
      ['Random actions a CPU-second', actions.perCpuSecond],
      ['Steady six-seat games a second', games.perSecond],
      ['Steady six-seat games a CPU-second', games.perCpuSecond],
      ['Actions in the median random game', randomGameLength],
      ['Actions in the median steady game', steadyGameLength],
      ['Peak memory, MB', peakMegabytes],
    ],
  };
}

import { report, rounded, sideBySide } from './measure.js';
import { libraryAt, presentLibrary } from './versions.js';

const RELEASE = '5acd2ed';
const SEATS = 6;
const STEADY_GAMES = 100;
const CUNNING_GAMES = 4;

/**
 * The look-ahead is not in the library's interface, so both versions are built with this one meter in it. It counts the
 * actions of every line, and all the time of weighing: guessing, copying, playing and judging.
 */
const METER = {
  'src/index.ts': `export { meter } from './games/republic/bots/cunning/look-ahead.ts';`,
  'bots/cunning/look-ahead.ts': `
    export const meter = { actions: 0, seconds: 0 };
    const unmetered = { playLine, weigh };
    playLine = (...given) => {
      const actions = unmetered.playLine(...given);
      meter.actions += actions;
      return actions;
    };
    weigh = (...given) => {
      const before = process.cpuUsage();
      const weighed = unmetered.weigh(...given);
      const { user, system } = process.cpuUsage(before);
      meter.seconds += (user + system) / 1e6;
      return weighed;
    };`,
};

/** What `ides simulate republic --bots steady --threads 1` does. */
async function simulated({ republic, simulate }, seed) {
  const before = process.cpuUsage();
  const { actions } = await simulate(republic, {
    games: STEADY_GAMES,
    seats: SEATS,
    bots: ['steady'],
    seed,
    threads: 1,
  });
  const { user, system } = process.cpuUsage(before);
  return actions / ((user + system) / 1e6);
}

/** One `cunning` among `steady` bots. */
async function lookedAhead({ republic, simulate, meter }, seed) {
  Object.assign(meter, { actions: 0, seconds: 0 });
  const bots = Array.from({ length: SEATS }, (_, seat) => (seat === 0 ? 'cunning' : 'steady'));
  await simulate(republic, { games: CUNNING_GAMES, seats: SEATS, bots, rotate: true, seed, threads: 1 });
  return meter.actions / meter.seconds;
}

/** Actions a CPU-second in the Republic, now and as first released. Both have the same seeds, new for each run. */
export async function rollouts({ runs }) {
  const libraries = { present: await presentLibrary(METER), released: await libraryAt(RELEASE, METER) };
  const compared = async (name, words, rateOf) => {
    const rival = (library) => {
      let run = 0;
      return () => rateOf(library, `rollouts/${run++}`);
    };
    const { present, released } = await sideBySide(
      { present: rival(libraries.present), released: rival(libraries.released) },
      runs,
    );
    return [
      [`${name}PerCpuSecond`, `Actions a CPU-second ${words}`, rounded(present)],
      [`${name}ReleasedPerCpuSecond`, `  at ${RELEASE}`, rounded(released)],
      [`${name}Ratio`, `  times ${RELEASE}`, rounded(present / released, 2)],
    ];
  };
  return report([
    ...(await compared('simulate', 'in a simulation of steady bots', simulated)),
    ...(await compared('lookAhead', 'in cunning’s look-ahead', lookedAhead)),
  ]);
}

import { rateOf, report, rounded, sideBySide } from './measure.js';
import { libraryAt, presentLibrary } from './versions.js';

const RELEASE = '5acd2ed';
const SEATS = 6;
const STEADY_GAMES = 100;
const CUNNING_GAMES = 4;
const VIEWED_GAMES = 10;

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

/** As a table must, it makes every seat's view and a spectator's after each action. */
function viewed({ republic, createBot, startMatch }, seed) {
  const viewers = [null, ...Array(SEATS).keys()];
  return rateOf(() => {
    let actions = 0;
    for (let game = 0; game < VIEWED_GAMES; game++) {
      const match = startMatch(republic, { seats: SEATS, seed: `${seed}/${game}` });
      const bots = Array(SEATS).fill(createBot(republic, 'steady', { seed: `${seed}/${game}/bots` }));
      actions += match.playOn(bots, { watch: () => viewers.map((viewer) => match.view(viewer)) });
    }
    return actions;
  }).cpu;
}

const MEASURES = {
  simulate: ['in a simulation of steady bots', simulated],
  lookAhead: ['in cunning’s look-ahead', lookedAhead],
  views: ['with all seven views after each', viewed],
};

/** The present library beside another, by turns. Both have the same seeds, which are new for each run. */
async function beside(other, otherWords, names, runs) {
  const present = await presentLibrary(METER);
  const lines = [];
  for (const name of names) {
    const [words, measure] = MEASURES[name];
    const rival = (library) => {
      let run = 0;
      return () => measure(library, `rollouts/${run++}`);
    };
    const rates = await sideBySide({ present: rival(present), other: rival(other) }, runs);
    lines.push(
      [`${name}PerCpuSecond`, `Actions a CPU-second ${words}`, rounded(rates.present)],
      [`${name}OtherPerCpuSecond`, `  ${otherWords}`, rounded(rates.other)],
      [`${name}Ratio`, '  times that', rounded(rates.present / rates.other, 2)],
    );
  }
  return report(lines);
}

/** The Republic, beside its first release. */
export async function rollouts({ runs }) {
  return beside(await libraryAt(RELEASE, METER), `at ${RELEASE}`, ['simulate', 'lookAhead'], runs);
}

/** What the Republic's own copying of boards and steps gains over the kernel's general `copy`. */
export async function copying({ runs }) {
  const general = await presentLibrary({ ...METER, 'republic/model/copy.ts': 'copyBoard = copyStep = copy;' });
  return beside(general, 'with the kernel’s copy', ['views', 'lookAhead'], runs);
}

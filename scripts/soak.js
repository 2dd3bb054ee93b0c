import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { ensureBuilt } from './setup.js';

const USAGE = 'Usage: npm run soak -- [--games N] [--first SEED] [--threads N] | --replay SEED';
const GAME = new URL('../tests/conformance/soak-game.js', import.meta.url).href;
/** Each flag's least value. */
const FLAGS = { games: 1, first: 0, threads: 1, replay: 0 };

function readFlags() {
  try {
    const { values } = parseArgs({
      options: Object.fromEntries(Object.keys(FLAGS).map((flag) => [flag, { type: 'string' }])),
    });
    const numbers = Object.entries(values).map(([flag, text]) => {
      if (/^\d{1,9}$/.test(text) && Number(text) >= FLAGS[flag]) return [flag, Number(text)];
      throw new Error(`--${flag} takes a whole number from ${FLAGS[flag]}.`);
    });
    return Object.fromEntries(numbers);
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    process.exit(1);
  }
}

async function replayOne(seed) {
  const { default: soakGame } = await import(GAME);
  const { table, actions, ending, stack, move } = soakGame(seed);
  console.log(`Seed ${seed}: ${JSON.stringify(table)}\nAfter ${actions} actions: ${ending ?? stack}`);
  if (!ending) console.log(`The last move chosen: ${JSON.stringify(move)}`);
  return Boolean(ending);
}

async function soak({ games = 20_000, first = 0, threads = availableParallelism() }) {
  const [{ Piscina }, { REPUBLIC_ENDINGS }] = await Promise.all([import('piscina'), import('ides')]);
  const pool = new Piscina({ filename: GAME, minThreads: threads, maxThreads: threads });
  const endings = Object.fromEntries(REPUBLIC_ENDINGS.map((ending) => [ending, 0]));
  const totals = { begun: 0, played: 0, actions: 0, failures: 0 };
  const status = (text) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);

  async function keepThreadBusy() {
    while (totals.begun < games) {
      const { number, actions, ending, fault } = await pool.run(first + totals.begun++);
      totals.actions += actions;
      if (ending) {
        endings[ending]++;
      } else {
        totals.failures++;
        status('');
        console.log(`FAILED: ${fault} Replay it with: npm run soak -- --replay ${number}`);
      }
      status(`${++totals.played} of ${games}`);
    }
  }
  await Promise.all(Array.from({ length: threads }, keepThreadBusy)).finally(() => pool.destroy());
  status('');

  for (const [name, count] of [
    ...Object.entries(endings),
    ['failures', totals.failures],
    ['actions', totals.actions],
  ]) {
    console.log(name.padEnd(18) + count.toLocaleString('en').padStart(12));
  }
  const unreached = REPUBLIC_ENDINGS.filter((ending) => endings[ending] === 0);
  if (unreached.length > 0) console.log(`FAILED: no game ended in ${unreached.join(', ')}.`);
  return totals.failures === 0 && unreached.length === 0;
}

const flags = readFlags();
ensureBuilt();
const passed = await (flags.replay === undefined ? soak(flags) : replayOne(flags.replay));
process.exitCode = passed ? 0 : 1;

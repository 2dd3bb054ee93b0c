import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { SIGHTS } from '../tests/conformance/sights.js';
import { ensureBuilt } from './setup.js';

const FAMILIES = Object.keys(SIGHTS);
const USAGE = `Usage: npm run soak -- [--rules ${FAMILIES.join('|')}] [--games N] [--first SEED] [--threads N] [--replay SEED]`;
const GAME = new URL('../tests/conformance/soak-game.js', import.meta.url).href;
/** Each flag's least value. */
const FLAGS = { games: 1, first: 0, threads: 1, replay: 0 };
/** A run this long must meet everything that its family of rules adds. */
const FULL_RUN = 2000;

function readFlags() {
  try {
    const { values } = parseArgs({
      options: Object.fromEntries(['rules', ...Object.keys(FLAGS)].map((flag) => [flag, { type: 'string' }])),
    });
    const { rules = 'basic', ...figures } = values;
    if (!FAMILIES.includes(rules)) throw new Error(`--rules takes one of ${FAMILIES.join(', ')}.`);
    const numbers = Object.entries(figures).map(([flag, text]) => {
      if (/^\d{1,9}$/.test(text) && Number(text) >= FLAGS[flag]) return [flag, Number(text)];
      throw new Error(`--${flag} takes a whole number from ${FLAGS[flag]}.`);
    });
    return { rules, ...Object.fromEntries(numbers) };
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    process.exit(1);
  }
}

async function replayOne({ replay: seed, rules }) {
  const { default: soakGame } = await import(GAME);
  const { table, actions, ending, stack, move } = soakGame({ number: seed, rules });
  console.log(`Seed ${seed}: ${JSON.stringify(table)}\nAfter ${actions} actions: ${ending ?? stack}`);
  if (!ending) console.log(`The last move chosen: ${JSON.stringify(move)}`);
  return Boolean(ending);
}

async function soak({ rules, games = 20_000, first = 0, threads = availableParallelism() }) {
  const [{ Piscina }, { REPUBLIC_ENDINGS }] = await Promise.all([import('piscina'), import('ides')]);
  const pool = new Piscina({ filename: GAME, minThreads: threads, maxThreads: threads });
  const endings = Object.fromEntries(REPUBLIC_ENDINGS.map((ending) => [ending, 0]));
  const sights = Object.fromEntries(SIGHTS[rules].map((name) => [name, 0]));
  const totals = { begun: 0, played: 0, actions: 0, failures: 0 };
  const status = (text) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);

  async function keepThreadBusy() {
    while (totals.begun < games) {
      const { number, actions, ending, fault, seen } = await pool.run({ number: first + totals.begun++, rules });
      for (const name of SIGHTS[rules]) sights[name] += seen[name] ?? 0;
      totals.actions += actions;
      if (ending) {
        endings[ending]++;
      } else {
        totals.failures++;
        status('');
        console.log(`FAILED: ${fault} Replay it with: npm run soak -- --rules ${rules} --replay ${number}`);
      }
      status(`${++totals.played} of ${games}`);
    }
  }
  await Promise.all(Array.from({ length: threads }, keepThreadBusy)).finally(() => pool.destroy());
  status('');

  for (const [name, count] of [
    ...Object.entries(sights),
    ...Object.entries(endings),
    ['failures', totals.failures],
    ['actions', totals.actions],
  ]) {
    console.log(name.padEnd(30) + count.toLocaleString('en').padStart(12));
  }
  const unreached = REPUBLIC_ENDINGS.filter((ending) => endings[ending] === 0);
  if (unreached.length > 0) console.log(`FAILED: no game ended in ${unreached.join(', ')}.`);
  const unseen = games < FULL_RUN ? [] : SIGHTS[rules].filter((name) => sights[name] === 0);
  if (unseen.length > 0) console.log(`FAILED: no game had ${unseen.join(', ')}.`);
  return totals.failures + unreached.length + unseen.length === 0;
}

const flags = readFlags();
ensureBuilt();
const passed = await (flags.replay === undefined ? soak(flags) : replayOne(flags));
process.exitCode = passed ? 0 : 1;

import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { caesarGames } from './caesar.js';
import { prompts } from './prompts.js';
import { republicSpeed } from './republic.js';

/** Each resolves to `{ json, rows }`: figures for a program, and `[measure, figure]` rows for a person. */
const BENCHMARKS = {
  caesar: caesarGames,
  republic: republicSpeed,
  prompts,
  'async-turn': async () => (await import('./async-turn.js')).asyncTurn(),
};

const { values, positionals } = parseArgs({
  options: { json: { type: 'boolean' } },
  allowPositionals: true,
  strict: false,
});
const unknown = [
  ...positionals.filter((name) => !Object.hasOwn(BENCHMARKS, name)),
  ...Object.keys(values).filter((flag) => flag !== 'json'),
];
if (unknown.length > 0) {
  console.error(`There is no benchmark or flag "${unknown[0]}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(1);
}

const results = {};
for (const name of positionals.length > 0 ? positionals : Object.keys(BENCHMARKS))
  results[name] = await BENCHMARKS[name]();

if (values.json) {
  const all = Object.fromEntries(Object.entries(results).map(([name, { json }]) => [name, json]));
  console.log(JSON.stringify(positionals.length === 1 ? all[positionals[0]] : all));
} else {
  console.log(`Node ${process.versions.node} on ${cpus()[0]?.model}\n`);
  for (const [name, { rows }] of Object.entries(results)) {
    for (const [measure, figure] of rows) {
      console.log(`${name.padEnd(12)}${measure.padEnd(56)}${figure.toLocaleString('en').padStart(12)}`);
    }
  }
}

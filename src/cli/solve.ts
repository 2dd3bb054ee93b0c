import { accessSync, constants, existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { STEPS } from '../games/caesar/rules.ts';
import { arenaFor } from '../games/caesar/solver/arena.ts';
import { pack, unpack } from '../games/caesar/solver/packing.ts';
import { checkSolvable, MOST_SOLVABLE, MOST_SWEEPS, solve } from '../games/caesar/solver/solve.ts';
import { byStep } from '../games/caesar/solver/standings.ts';
import { audit } from '../games/caesar/solver/worth.ts';
import { InvalidInput } from '../kernel/errors.ts';
import { at } from '../kernel/lists.ts';
import { quote, signed } from '../kernel/words.ts';
import { jsonOption, report, row, wholeNumber } from './output.ts';
import { progressBar } from './progress.ts';

/** Where standard error is not a terminal, progress is a line for every so many sweeps. */
const SWEEPS_A_LINE = 100;

interface Flags {
  seats: number;
  write?: string;
  json?: boolean;
}

export function addSolve(ides: Command): void {
  ides
    .command('solve')
    .description('find an equilibrium of Kill Caesar, and what a best reply gains against it')
    .requiredOption('--seats <n>', `how many senators, from 2 to ${MOST_SOLVABLE}`, wholeNumber(0, 999))
    .option('--write <file>', 'save the strategy, in the form in which Ides ships it')
    .addOption(jsonOption())
    .action(run);
}

function run(flags: Flags): void {
  const { seats, write } = flags;
  checkSolvable(seats);
  if (write !== undefined) checkWritable(write);

  const arena = arenaFor(seats);
  const bar = progressBar(MOST_SWEEPS);
  let sweeps = 0;
  const packed = pack(
    solve(arena, (done) => {
      sweeps = done;
      bar.show(done);
      if (!process.stderr.isTTY && done % SWEEPS_A_LINE === 0) console.error(`Sweep ${done} of at most ${MOST_SWEEPS}`);
    }),
  );
  bar.clear();
  if (write !== undefined) writeFileSync(write, `${JSON.stringify(packed, null, 2)}\n`);

  // The figures are those of the rounded chances, as they are what gets played.
  const strategy = unpack(packed);
  const { discount } = strategy;
  const found = audit(arena, strategy);
  const opening = byStep(strategy.chances, arena.start);
  const glory = (name: string, amount: number) => row(name, amount.toFixed(6));
  report(flags, { seats, sweeps, discount, opening, ...found }, [
    `Kill Caesar for ${seats} seats: ${found.positions.toLocaleString('en')} positions, ${sweeps} sweeps.`,
    '',
    row('', ...STEPS.map(signed)),
    row('First pick', ...STEPS.map((_, index) => `${(100 * at(opening, index)).toFixed(1)}%`)),
    '',
    glory('Glory to each senator', found.value),
    glory('Glory to a best reply', found.bestReply),
    glory('A best reply gains', found.gain),
    glory('  at most, from any position', found.worstGain),
    ...(discount < 1
      ? [
          '',
          `Two patient senators would never finish. These count glory at ${discount} for each round of delay,`,
          'which a patient rival can exploit.',
        ]
      : []),
    ...(write === undefined ? [] : ['', `Saved to ${write}.`]),
  ]);
}

/** Before the solving, so that a mistyped name does not waste it. */
function checkWritable(file: string): void {
  const path = resolve(file);
  const refusal = (cause: string) => new InvalidInput(`The strategy cannot be saved to ${quote(file)}: ${cause}.`);
  const isFolder = (place: string) => existsSync(place) && statSync(place).isDirectory();
  if (isFolder(path)) throw refusal('that is a folder');
  if (!isFolder(dirname(path))) throw refusal('there is no such folder');
  try {
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch {
    throw refusal('writing there is not allowed');
  }
}

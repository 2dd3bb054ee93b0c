import type { Command } from 'commander';
import { readLocation } from '../store/location.ts';
import { inWords } from './database.ts';
import { jsonOption, report } from './output.ts';

export function addCopy(ides: Command): void {
  ides
    .command('copy')
    .description('copy every table to an empty database')
    .argument('<from>', 'a SQLite file or a postgres:// URL')
    .argument('<to>', 'another, with no tables yet')
    .addOption(jsonOption())
    .action(copy);
}

async function copy(source: string, target: string, flags: { json?: boolean }): Promise<void> {
  const [from, to] = [readLocation(source), readLocation(target)];
  // Loaded here, so that the other commands start quickly.
  const { copyDatabase } = await import('../store/copy.ts');
  const counts = await copyDatabase(from, to);
  report(flags, counts, [`Copied ${inWords(counts)} from ${from.name} to ${to.name}`]);
}

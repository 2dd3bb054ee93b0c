import type { Command } from 'commander';
import { InvalidInput } from '../kernel/errors.ts';
import { readLocation } from '../store/location.ts';
import { databaseOption, inWords } from './database.ts';
import { jsonOption, report } from './output.ts';

export function addBackup(ides: Command): void {
  ides
    .command('backup')
    .description('save every table to a file, while play goes on')
    .argument('<file>', 'the SQLite file to make, which ides restore puts back')
    .addOption(databaseOption())
    .addOption(jsonOption())
    .action(backup);
}

async function backup(file: string, flags: { database: string; json?: boolean }): Promise<void> {
  const [from, to] = [readLocation(flags.database), readLocation(file)];
  if (to.kind !== 'sqlite') throw new InvalidInput('A backup goes to a file. Name its source with --database.');
  // Loaded here, so that the other commands start quickly.
  const { backUp } = await import('../store/backup.ts');
  const counts = await backUp(from, to.name);
  report(flags, { file: to.name, ...counts }, [`Saved ${inWords(counts)} from ${from.name} in ${to.name}`]);
}

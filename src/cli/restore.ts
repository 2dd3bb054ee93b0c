import type { Command } from 'commander';
import { InvalidInput } from '../kernel/errors.ts';
import { readLocation } from '../store/location.ts';
import { databaseOption, inWords } from './database.ts';
import { jsonOption, report } from './output.ts';

export function addRestore(ides: Command): void {
  ides
    .command('restore')
    .description('put a backup in place of the database, which is kept beside it')
    .argument('<backup>', 'a file that ides backup made')
    .addOption(databaseOption('<file>', 'the SQLite file to replace'))
    .addOption(jsonOption())
    .action(restoreBackup);
}

async function restoreBackup(backup: string, flags: { database: string; json?: boolean }): Promise<void> {
  const [from, to] = [readLocation(backup), readLocation(flags.database)];
  if (from.kind !== 'sqlite' || to.kind !== 'sqlite') {
    throw new InvalidInput('A restore is from a file to a file. For PostgreSQL, use ides copy and an empty database.');
  }
  // Loaded here, so that the other commands start quickly.
  const { restore } = await import('../store/restore.ts');
  const restored = await restore(from.name, to.name);
  const lines = [`Restored ${inWords(restored)} from ${from.name} to ${to.name}`];
  if (restored.kept) lines.push(`The database that was there is kept as ${restored.kept}`);
  report(flags, { database: to.name, ...restored }, lines);
}

import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InvalidInput } from '../kernel/errors.ts';
import { causeOf } from './connection.ts';
import { type Counts, copyDatabase } from './copy.ts';
import type { Location } from './location.ts';
import { makeFolder, SQLITE_CAUSES } from './sqlite/connect.ts';

/** Copies a database, in use or not, to a new SQLite file. The file gets its name only once it is whole. */
export async function backUp(from: Location, file: string): Promise<Counts> {
  const refusal = (cause: string) => new InvalidInput(`Cannot write the backup ${file}: ${cause}.`);
  if (existsSync(file)) throw refusal('something of that name is already there');
  const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    makeFolder(dirname(file));
    // It will hold every secret of play.
    writeFileSync(partial, '', { mode: 0o600 });
  } catch (error) {
    throw refusal(causeOf(error, SQLITE_CAUSES));
  }
  try {
    const counts = await copyDatabase(from, { kind: 'sqlite', name: partial });
    renameSync(partial, file);
    syncFolder(dirname(file));
    return counts;
  } finally {
    for (const leftOver of [partial, `${partial}-journal`]) rmSync(leftOver, { force: true });
  }
}

/** So that the new name outlives a power cut. Windows cannot open a folder. */
function syncFolder(folder: string): void {
  if (process.platform === 'win32') return;
  const descriptor = openSync(folder, 'r');
  fsyncSync(descriptor);
  closeSync(descriptor);
}

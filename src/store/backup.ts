import { randomUUID } from 'node:crypto';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { InvalidInput } from '../kernel/errors.ts';
import { causeOf } from './connection.ts';
import { type Counts, copyDatabase } from './copy.ts';
import type { Location } from './location.ts';
import { SQLITE_CAUSES } from './sqlite/connect.ts';
import { makePrivateFile, syncFolder } from './sqlite/files.ts';

/** Copies a database, in use or not, to a new SQLite file. The file gets its name only once it is whole. */
export async function backUp(from: Location, file: string): Promise<Counts> {
  const refusal = (cause: string) => new InvalidInput(`Cannot write the backup ${file}: ${cause}.`);
  if (existsSync(file)) throw refusal('something of that name is already there');
  const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    makePrivateFile(partial);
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

import { chmodSync, copyFileSync, existsSync, fsyncSync, mkdtempSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { InvalidInput } from '../kernel/errors.ts';
import { causeOf } from './connection.ts';
import { type Counts, countsIn } from './copy.ts';
import { connectFile, SQLITE_CAUSES } from './sqlite/connect.ts';
import { isSound } from './sqlite/damage.ts';
import { hasCode } from './sqlite/faults.ts';
import { giveToOwnerOf, ignoring, keepPrivate, PRIVATE, realFile, syncFolder, withOpen } from './sqlite/files.ts';
import { requireOwnLog } from './sqlite/lineage.ts';
import { lockFile } from './sqlite/lock.ts';

/** The endings of the files that hold a database's data. */
const DATA = ['', '-wal', '-journal'];

export interface Restored extends Counts {
  /** Where the database that was there is now, if there was one. */
  kept: string | null;
}

/** Puts a checked copy of the backup in the database's place, and keeps what was there under another name. */
export async function restore(backup: string, database: string): Promise<Restored> {
  try {
    const [from, to] = [realFile(backup), realFile(database)];
    if (!statSync(from, { throwIfNoEntry: false })?.isFile()) throw new Error('there is no such file');
    if (from === to) throw new Error('it is the database itself');
    if (existsSync(to) && !statSync(to).isFile()) throw new Error(`${database} is not a file`);
    // The bytes of a file that is being served cannot be copied whole.
    if (existsSync(`${from}-lock`)) lockFile(backup, 'restore').release();
    const lock = lockFile(database, 'restore');
    return await replace(from, to).finally(lock.release);
  } catch (error) {
    if (error instanceof InvalidInput) throw error;
    throw new InvalidInput(`Cannot restore ${backup}: ${causeOf(error, SQLITE_CAUSES)}.`);
  }
}

async function replace(backup: string, file: string): Promise<Restored> {
  const folder = mkdtempSync(`${file}.restoring-`);
  try {
    const copy = join(folder, basename(backup));
    const counts = await checkedCopy(backup, copy);
    giveToOwnerOf(file, copy);
    const kept = setAside(file);
    renameSync(copy, file);
    syncFolder(dirname(file));
    return { kept, ...counts };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** SQLite opens only the copy, since even to read a file it may write beside it. */
async function checkedCopy(backup: string, copy: string): Promise<Counts> {
  for (const ending of DATA.filter((each) => existsSync(backup + each))) {
    copyFileSync(backup + ending, copy + ending);
    chmodSync(copy + ending, PRIVATE);
  }
  const { db, database, lastMigration } = await connectFile(copy);
  try {
    if (lastMigration === null) throw new Error('Ides has never kept anything in it');
    if (!isSound(database)) throw new Error('the file is damaged');
    database.pragma('journal_mode = DELETE');
    return await countsIn(db);
  } finally {
    database.close();
    withOpen(copy, 'r+', fsyncSync);
  }
}

function setAside(file: string): string | null {
  if (existsSync(file)) foldLog(file);
  const present = DATA.filter((ending) => existsSync(file + ending));
  const kept = `${file}.before-restore-${new Date().toISOString().replaceAll(/[-:.]/g, '')}`;
  for (const ending of present) renameSync(file + ending, kept + ending);
  ignoring(['ENOENT'], () => rmSync(`${file}-shm`));
  keepPrivate(kept);
  return present.includes('') ? kept : null;
}

/** Makes the database one file, and throws if any program has it open. One that is past that is kept as it is. */
function foldLog(file: string): void {
  try {
    requireOwnLog(file);
    const database = new Database(file, { timeout: 0 });
    try {
      database.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK');
    } finally {
      database.close();
    }
  } catch (error) {
    if (hasCode(error, /^SQLITE_BUSY/)) throw new Error(`another program has ${file} open, so stop that first`);
  }
}

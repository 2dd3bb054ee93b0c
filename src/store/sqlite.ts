import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { InvalidInput } from '../kernel/errors.ts';
import { migrate, type Schema } from './migrations.ts';
import { sqlStore } from './sql-store.ts';
import type { Store } from './store.ts';

const CAUSES: readonly [RegExp, string][] = [
  [/SQLITE_NOTADB/, 'the file is not a database'],
  [/SQLITE_CORRUPT/, 'the file is damaged'],
  [/SQLITE_READONLY|EACCES|EPERM|EROFS/, 'Ides may not write there'],
  [/SQLITE_CANTOPEN/, 'no file can be opened for writing there'],
  [/SQLITE_FULL|ENOSPC/, 'the disk is full'],
  [/SQLITE_BUSY/, 'another program has it locked'],
  [/ENOTDIR|EEXIST|ENOENT/, 'its folder cannot be made'],
  [/migration .* is missing/, 'a newer Ides has written to it'],
];

/** Opens the file, making it and its folder if need be. */
export async function openSqlite(file: string): Promise<Store> {
  let database: Database.Database | undefined;
  try {
    makeFolder(dirname(file));
    database = new Database(file);
    database.pragma('journal_mode = WAL');
    // An acknowledged action must outlive a power cut, not only a crash.
    database.pragma('synchronous = FULL');
    // A read-only file opens without complaint, so try a write now rather than at the first table.
    database.exec('BEGIN; PRAGMA user_version = 0; ROLLBACK');
    const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database }) });
    await migrate(db);
    return sqlStore(db, isConflict);
  } catch (error) {
    database?.close();
    throw new InvalidInput(`Cannot use the database ${file}: ${causeOf(error)}.`, { cause: error });
  }
}

// Node's own `recursive` never returns on a file system that refuses a new folder with ENOENT, as /proc does.
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  makeFolder(dirname(folder));
  mkdirSync(folder, { mode: 0o700 });
}

function isConflict(error: unknown): boolean {
  return error instanceof Database.SqliteError && /^SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY)$/.test(error.code);
}

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const text = `${'code' in error ? error.code : ''} ${error.message}`;
  return CAUSES.find(([pattern]) => pattern.test(text))?.[1] ?? error.message;
}

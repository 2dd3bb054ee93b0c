import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { type Causes, type Connection, cannotUse, causeOf } from '../connection.ts';
import { lastMigration, migrate, type Schema } from '../migrations.ts';
import { DURABLE } from './desk.ts';

export const SQLITE_CAUSES: Causes = [
  [/SQLITE_NOTADB/, 'the file is not a database'],
  [/SQLITE_CORRUPT/, 'the file is damaged'],
  [/SQLITE_READONLY|EACCES|EPERM|EROFS/, 'Ides may not write there'],
  [/SQLITE_CANTOPEN/, 'no file can be opened for writing there'],
  [/SQLITE_FULL|ENOSPC/, 'the disk is full'],
  [/SQLITE_BUSY/, 'another program has it locked'],
  [/ENOTDIR|EEXIST|ENOENT/, 'its folder cannot be made'],
];

/** Opens the file, making it and its folder if need be. */
export async function connectSqlite(file: string): Promise<Connection & { database: Database.Database }> {
  let database: Database.Database | undefined;
  try {
    makeFolder(dirname(file));
    // Closing a connection that may write would fold the write-ahead log into a file that is then refused.
    if (existsSync(file) && existsSync(`${file}-wal`)) {
      database = new Database(file, { readonly: true });
      await lastMigration(kyselyOn(database));
      database.close();
    }
    database = new Database(file);
    return await connectionTo(database);
  } catch (error) {
    database?.close();
    throw cannotUse(file, causeOf(error, SQLITE_CAUSES));
  }
}

async function connectionTo(database: Database.Database) {
  const db = kyselyOn(database);
  database.exec(DURABLE);
  return {
    db,
    database,
    lastMigration: await lastMigration(db),
    // On SQLite, Kysely takes neither a lock nor a transaction of its own.
    async migrate(upTo?: string) {
      database.exec('BEGIN IMMEDIATE');
      try {
        await migrate(db, upTo);
        database.exec('COMMIT');
      } finally {
        if (database.inTransaction) database.exec('ROLLBACK');
      }
    },
  };
}

function kyselyOn(database: Database.Database): Kysely<Schema> {
  return new Kysely<Schema>({ dialect: new SqliteDialect({ database }) });
}

// Node's own `recursive` never returns on a file system that refuses a new folder with ENOENT, as /proc does.
export function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  makeFolder(dirname(folder));
  mkdirSync(folder, { mode: 0o700 });
}

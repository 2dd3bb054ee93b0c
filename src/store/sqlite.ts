import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { type Causes, type Connection, cannotUse, causeOf } from './connection.ts';
import { lastMigration, migrate, type Schema } from './migrations.ts';
import { type Engine, sqlStore } from './sql-store.ts';
import { type Commit, DiskFull, type Store } from './store.ts';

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
export async function openSqlite(file: string): Promise<Store> {
  const { db, database, migrate } = await connectSqlite(file);
  try {
    database.pragma('journal_mode = WAL');
    // A read-only file opens without complaint, so try a write now rather than at the first table.
    database.exec('BEGIN; PRAGMA user_version = 0; ROLLBACK');
    await migrate();
    return sqlStore({
      db,
      shared: false,
      write: writer(database),
      sequenceOfKey: keyFinder(database),
      isBrokenUniqueKey: (error) =>
        error instanceof Database.SqliteError && /^SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY)$/.test(error.code),
      follow() {},
      async announceDeleted() {},
      close: () => db.destroy(),
    });
  } catch (error) {
    database.close();
    throw cannotUse(file, causeOf(error, SQLITE_CAUSES));
  }
}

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
  // An acknowledged action must outlive a power cut, not only a crash.
  database.pragma('synchronous = FULL');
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

function keyFinder(database: Database.Database): Store['sequenceOfKey'] {
  const find = database.prepare<string[], number>('select sequence from log where table_id = ? and key = ?').pluck();
  return async (table, key) => find.get(table, key) ?? null;
}

/** Every action comes this way, so its statements are prepared once, where Kysely would build them each time. */
function writer(database: Database.Database): Engine['write'] {
  const insert = database.prepare(`
    insert into tables (id, code, revision, snapshot, due_at, rest, changed_at)
    values (:table, :code, :revision, :snapshot, :dueAt, :rest, :now) on conflict do nothing`);
  const update = database.prepare(`
    update tables set revision = :revision, snapshot = :snapshot, due_at = :dueAt, rest = :rest, changed_at = :now
    where id = :table and revision < :revision`);
  const append = database.prepare(
    'insert into log (table_id, sequence, key, entry, written_at) values (?, ?, ?, ?, ?)',
  );

  function write({ table, code, revision, snapshot, dueAt, rest, rows }: Commit): boolean {
    const row = { table, code, revision, snapshot: JSON.stringify(snapshot), dueAt, rest, now: Date.now() };
    if ((revision === 1 ? insert : update).run(row).changes === 0) return false;
    for (const { sequence, key, entry, at } of rows) append.run(table, sequence, key, JSON.stringify(entry), at);
    return true;
  }
  const writeAll = database.transaction((group: Commit[]) => group.map(write)).immediate;
  return (group) => {
    try {
      return writeAll(group);
    } catch (error) {
      // A quota or a limit on a file's size shows as an I/O error.
      const isFull = error instanceof Database.SqliteError && /^SQLITE_(FULL|IOERR)/.test(error.code);
      throw isFull ? new DiskFull('the disk is full') : error;
    }
  };
}

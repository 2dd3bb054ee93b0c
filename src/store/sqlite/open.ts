import Database from 'better-sqlite3';
import {
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import { cannotUse, causeOf } from '../connection.ts';
import type { Schema } from '../migrations.ts';
import { sqlStore } from '../sql-store.ts';
import { DiskFull, type Store } from '../store.ts';
import { connectSqlite, SQLITE_CAUSES } from './connect.ts';
import { type Desk, deskAt } from './desk.ts';
import { deskOnThread } from './thread.ts';

/** Given the URL of the built worker.ts, SQLite runs on a thread of its own. */
export async function openSqlite(file: string, worker?: URL): Promise<Store> {
  const { database, migrate } = await connectSqlite(file);
  try {
    database.pragma('journal_mode = WAL');
    // A read-only file opens without complaint, so try a write now rather than at the first table.
    database.exec('BEGIN; PRAGMA user_version = 0; ROLLBACK');
    await migrate();
    if (!worker) return storeAt(deskAt(database));
    database.close();
    return storeAt(deskOnThread(file, worker));
  } catch (error) {
    database.close();
    throw cannotUse(file, causeOf(error, SQLITE_CAUSES));
  }
}

function storeAt(desk: Desk): Store {
  return sqlStore({
    db: kyselyAt(desk),
    shared: false,
    async write(group) {
      try {
        return await desk.write(group);
      } catch (error) {
        // A quota or a limit on a file's size shows as an I/O error.
        throw hasCode(error, /^SQLITE_(FULL|IOERR)/) ? new DiskFull('the disk is full') : error;
      }
    },
    isBrokenUniqueKey: (error) => hasCode(error, /^SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY)$/),
    follow() {},
    async announceDeleted() {},
    close: async () => desk.close(),
  });
}

function hasCode(error: unknown, code: RegExp): boolean {
  return error instanceof Database.SqliteError && code.test(error.code);
}

/** For single statements. It has no transactions. */
function kyselyAt(desk: Desk): Kysely<Schema> {
  const connection: DatabaseConnection = {
    executeQuery: async ({ sql, parameters }) => ({ rows: (await desk.query(sql, parameters)) as never[] }),
    streamQuery() {
      throw new Error('A desk does not stream.');
    },
  };
  return new Kysely({
    dialect: {
      createDriver: () => Object.assign(new DummyDriver(), { acquireConnection: async () => connection }),
      createAdapter: () => new SqliteAdapter(),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
}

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
import type { Store } from '../store.ts';
import { connectSqlite, SQLITE_CAUSES } from './connect.ts';
import { type Desk, deskAt } from './desk.ts';
import { hasCode, withStoreFaults } from './faults.ts';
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

function storeAt(bare: Desk): Store {
  const desk = withStoreFaults(bare);
  return sqlStore({
    db: kyselyAt(desk),
    shared: false,
    write: async (group) => desk.write(group),
    isBrokenUniqueKey: (error) => hasCode(error, /^SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY)$/),
    follow() {},
    async announceDeleted() {},
    close: async () => desk.close(),
  });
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

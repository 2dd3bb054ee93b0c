import { sql } from 'kysely';
import pg from 'pg';
import { type Connection, cannotUse, causeOf } from '../connection.ts';
import type { PostgresLocation } from '../location.ts';
import { lastMigration, migrate } from '../migrations.ts';
import { sqlStore } from '../sql-store.ts';
import type { Store } from '../store.ts';
import { clientConfig, POSTGRES_CAUSES } from './client.ts';
import { CHANNEL, Listener } from './listener.ts';
import { pooled } from './pool.ts';
import { write } from './write.ts';

/** A server that has said nothing for this long counts as away. Migrations and copies have no limit. */
const QUERY_LIMIT_MS = 10_000;
const UNIQUE_VIOLATION = '23505';

export async function openPostgres(location: PostgresLocation, queryLimitMs = QUERY_LIMIT_MS): Promise<Store> {
  const connection = await connectPostgres(location);
  try {
    await connection.migrate();
  } catch (error) {
    throw cannotUse(location.name, causeOf(error, POSTGRES_CAUSES));
  } finally {
    await connection.db.destroy();
  }

  const config = clientConfig(queryLimitMs);
  const db = pooled(location.url, config);
  const listener = new Listener(location.url, config);
  await listener.listen();
  return sqlStore({
    db,
    shared: true,
    write: (group) => write(db, group),
    isBrokenUniqueKey: (error) => error instanceof pg.DatabaseError && error.code === UNIQUE_VIOLATION,
    follow: (follower) => listener.followers.add(follower),
    async announceDeleted(tables) {
      await sql`select pg_notify(${CHANNEL}, id) from unnest(${tables}::text[]) id`.execute(db);
    },
    async check() {
      await db.selectFrom('tables').select('id').limit(1).execute();
    },
    async close() {
      await Promise.all([listener.close(), db.destroy()]);
    },
  });
}

export async function connectPostgres({ url, name }: PostgresLocation): Promise<Connection> {
  const db = pooled(url, clientConfig());
  try {
    const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
    const encoding = rows[0]?.server_encoding;
    // SQL_ASCII keeps whatever bytes it is given. The others would fail at some player's name.
    if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') throw new Error(`its encoding is ${encoding}, not UTF8`);
    return { db, lastMigration: await lastMigration(db), migrate: (upTo) => migrate(db, upTo) };
  } catch (error) {
    await db.destroy();
    throw cannotUse(name, causeOf(error, POSTGRES_CAUSES));
  }
}

import type Database from 'better-sqlite3';
import type { Encoded } from '../sql-store.ts';

/** An acknowledged action must outlive a power cut. On macOS a plain fsync leaves it in the drive's cache. */
export const DURABLE = 'PRAGMA synchronous = FULL; PRAGMA fullfsync = ON';

/** All that a store asks of SQLite. Only plain data passes, so that it can be on another thread. */
export interface Desk {
  query(sql: string, parameters: readonly unknown[]): unknown[] | Promise<unknown[]>;
  write(group: Encoded[]): boolean[] | Promise<boolean[]>;
  close(): void | Promise<void>;
}

export function deskAt(database: Database.Database): Desk {
  database.exec(DURABLE);
  const write = writer(database);
  database.pragma('busy_timeout = 0');

  return {
    query(sql, parameters) {
      const statement = database.prepare(sql);
      if (statement.reader) return statement.all(parameters);
      statement.run(parameters);
      return [];
    },
    write,
    close: () => void database.close(),
  };
}

/** Every action comes this way, so its statements are prepared once, where Kysely would build them each time. */
function writer(database: Database.Database): Desk['write'] {
  const taken = database.prepare('select 1 from log where table_id = ? and key = ?').pluck();
  const insert = database.prepare(`
    insert into tables (snapshot, due_at, rest, changed_at, id, code, revision)
    values (?, ?, ?, ?, ?, ?, 1) on conflict do nothing`);
  const update = database.prepare(`
    update tables set snapshot = ?, due_at = ?, rest = ?, changed_at = ?, revision = ? where id = ? and revision < ?`);
  const append = database.prepare(
    'insert into log (table_id, sequence, key, entry, written_at) values (?, ?, ?, ?, ?)',
  );

  function write({ table, code, revision, snapshot, dueAt, rest, changedAt, rows }: Encoded): boolean {
    if (rows.some(({ key }) => key !== null && taken.get(table, key))) return false;
    const { changes } =
      revision === 1
        ? insert.run(snapshot, dueAt, rest, changedAt, table, code)
        : update.run(snapshot, dueAt, rest, changedAt, revision, table, revision);
    if (changes === 0) return false;
    for (const { sequence, key, entry, at } of rows) append.run(table, sequence, key, entry, at);
    return true;
  }
  return database.transaction((group: Encoded[]) => group.map(write)).immediate;
}

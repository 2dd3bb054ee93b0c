import { chmodSync, copyFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, test, vi } from 'vitest';
import { backUp } from '../../src/store/backup.ts';
import { readLocation } from '../../src/store/location.ts';
import { connectSqlite } from '../../src/store/sqlite/connect.ts';
import { copy, copySuite } from './copy-suite.ts';
import { change, crashed, folderOf, markAsNewer, newFile, opened, SQLITE_WORKER } from './databases.ts';
import { storeSuite } from './store-suite.ts';

describe('a store on SQLite', () => storeSuite(() => newFile('new/folder/ides.sqlite')));
describe('a store on SQLite’s own thread', () => storeSuite(newFile, SQLITE_WORKER));
describe('from SQLite to SQLite', () => copySuite(newFile, newFile));

test.each([
  ['has not had them', 'DROP TABLE settings; ALTER TABLE tables DROP COLUMN revision;'],
  ['crashed before it could note them', ''],
])('the later migrations run on a database that %s', async (_, undoing) => {
  const file = newFile();
  const { database, migrate } = await connectSqlite(file);
  await migrate('003-revisions');
  database.exec("INSERT INTO tables (id, code, snapshot, changed_at) VALUES ('a', 'A', '{}', 1)");
  database.exec(`${undoing} DELETE FROM kysely_migration WHERE name > '002'`).close();
  const store = await opened(file);
  await store.commit(change('a', 2));
  expect([await store.snapshot('a'), await store.keepFirst('keys', 'one')]).toEqual([{ sequence: 2 }, 'one']);
});

test('a store on a thread finishes the commits that it has taken before it closes, and takes no more', async () => {
  const file = newFile();
  const store = await opened(file, SQLITE_WORKER);
  await Promise.all([store.commit(change('a', 1)), store.close()]);
  await expect(store.snapshot('a')).rejects.toThrow('The database is closed.');
  expect(readdirSync(dirname(file))).toEqual(['ides.sqlite']);
  expect(await (await opened(file)).snapshot('a')).toEqual({ sequence: 1 });
});

test('behind another program’s lock every write is unavailable, and reads do not wait for them', async () => {
  const file = newFile();
  const store = await opened(file, SQLITE_WORKER);
  await store.commit(change('a', 1));
  const other = new Database(file).exec('BEGIN IMMEDIATE');
  const writes = Promise.allSettled([
    store.commit(change('a', 2)),
    store.recordUptime(1, 1),
    store.claim(['a'], 'one', 1),
    store.expire('finished', 1),
    store.keepFirst('keys', 'one'),
  ]);
  expect(await Promise.race([writes, store.snapshot('a')])).toEqual({ sequence: 1 });
  expect((await writes).map(({ reason }) => reason.name)).toEqual(Array(5).fill('Unavailable'));

  const waiting = store.commit(change('a', 2));
  await store.snapshot('a');
  other.close();
  await waiting;
});

test.each([
  ['SQLITE_BUSY_RECOVERY', 'Unavailable'],
  ['SQLITE_FULL', 'DiskFull'],
  ['SQLITE_IOERR_WRITE', 'DiskFull'],
])('%s is %s to a read and to an uptime record', async (code, name) => {
  const store = await opened(newFile());
  const prepare = vi.spyOn(Database.prototype, 'prepare').mockImplementation(() => {
    throw new Database.SqliteError('failed', code);
  });
  const failed = await Promise.allSettled([store.snapshot('a'), store.recordUptime(1, 1)]);
  prepare.mockRestore();
  expect(failed.map(({ reason }) => reason.name)).toEqual([name, name]);
});

test('a new file, a copy, and a file that was open to others are private, with their logs', async () => {
  const modes = (file) => ['', '-wal', '-shm'].map((ending) => statSync(file + ending).mode & 0o777);
  const [file, copied] = [newFile(), newFile()];
  await (await opened(file, SQLITE_WORKER)).commit(change('a', 1));
  const older = crashed(file);
  for (const ending of ['', '-wal', '-shm']) chmodSync(older + ending, 0o644);
  await opened(older);
  await copy(file, copied);
  expect([...modes(file), ...modes(older), statSync(copied).mode & 0o777]).toEqual(Array(7).fill(0o600));
});

test('a commit waits for the drive itself, on macOS too', async () => {
  const pragma = vi.spyOn(Database.prototype, 'pragma');
  await opened(newFile());
  const database = pragma.mock.contexts.at(-1);
  pragma.mockRestore();
  expect(['synchronous', 'fullfsync'].map((name) => database.pragma(name, { simple: true }))).toEqual([2, 1]);
});

test('a file that is no database is refused', async () => {
  const notes = newFile('notes.txt');
  writeFileSync(notes, 'Beware the Ides of March, and bring a cloak.');
  await expect(opened(notes)).rejects.toThrow(`Cannot use the database ${notes}: the file is not a database.`);
});

const NEWER = {
  async 'was stopped'(file) {
    await (await opened(file)).close();
    await markAsNewer(file);
  },
  async 'made a backup'(file) {
    await NEWER['was stopped'](file);
    new Database(file).exec('PRAGMA journal_mode = DELETE').close();
  },
  async 'was killed'(file) {
    const running = newFile();
    await opened(running);
    await markAsNewer(running);
    for (const suffix of ['', '-wal']) copyFileSync(running + suffix, file + suffix);
  },
};

test.each(Object.keys(NEWER))('the file of a newer release that %s is left byte for byte', async (how) => {
  const [file, other] = [newFile(), newFile()];
  await NEWER[how](file);
  await opened(other);
  const before = folderOf(file);
  for (const use of [
    () => opened(file),
    () => backUp(readLocation(file), newFile()),
    () => copy(file, newFile()),
    () => copy(other, file),
  ]) {
    await expect(use()).rejects.toThrow(`Cannot use the database ${file}: a newer Ides has written to it.`);
    expect(folderOf(file)).toEqual(before);
  }
});

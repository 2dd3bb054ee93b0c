import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { openSqlite } from '../../src/store/sqlite.ts';
import { Conflict } from '../../src/store/store.ts';
import { scratchFolder } from '../support/cli.ts';

let folder;
let file;
let store;

beforeEach(async () => {
  folder = scratchFolder();
  file = join(folder.path, 'new', 'folder', 'ides.sqlite');
  store = await openSqlite(file);
});

afterEach(async () => {
  await store.close();
  folder.remove();
});

const commit = (table, sequence, { key = null, dueAt = null, code = table.toUpperCase(), revision = sequence } = {}) =>
  store.commit({
    table,
    code,
    revision,
    snapshot: { sequence },
    dueAt,
    rows: [{ sequence, key, at: 7, entry: { sequence } }],
  });

test('what is committed is there after reopening', async () => {
  await commit('a', 1);
  await commit('a', 2, { key: 'k', dueAt: 5 });
  await commit('b', 1);
  await store.close();
  store = await openSqlite(file);

  expect(await store.snapshot('a')).toEqual({ sequence: 2 });
  expect(await store.log('a', 1, 10)).toEqual([{ sequence: 2, key: 'k', at: 7, entry: { sequence: 2 } }]);
  expect([await store.sequenceOfKey('a', 'k'), await store.sequenceOfKey('b', 'k')]).toEqual([2, null]);
  expect([await store.tableWithCode('B'), await store.tableWithCode('C')]).toEqual(['b', null]);
  expect(await store.tablesDue()).toEqual(['a']);
  expect(await store.snapshot('c')).toBeNull();
});

test.each([
  ['sequence', () => commit('a', 1, { dueAt: 9, revision: 2 })],
  ['revision', () => store.commit({ table: 'a', code: 'A', revision: 1, snapshot: {}, dueAt: 9, rows: [] })],
  ['key', () => commit('a', 2, { key: 'k', dueAt: 9 })],
  ['code', () => commit('z', 1, { code: 'A', dueAt: 9 })],
])('a taken %s is a conflict that writes nothing and spares the rest of its group', async (_, clash) => {
  await commit('a', 1, { key: 'k' });
  const [before, failed, after] = await Promise.allSettled([commit('b', 1), clash(), commit('c', 1)]);
  expect([before.status, after.status]).toEqual(['fulfilled', 'fulfilled']);
  expect(failed.reason).toBeInstanceOf(Conflict);
  expect(await store.tablesDue()).toEqual([]);
  expect(await store.log('a', 0, 10)).toHaveLength(1);
  expect(await store.snapshot('c')).toEqual({ sequence: 1 });
});

test('a commit with no rows changes the snapshot and leaves the log', async () => {
  await commit('a', 1);
  await store.commit({ table: 'a', code: 'A', revision: 2, snapshot: 'quiet', dueAt: null, rows: [] });
  expect([await store.snapshot('a'), (await store.log('a', 0, 10)).length]).toEqual(['quiet', 1]);
});

test('a setting keeps its first value, after reopening too', async () => {
  expect(await store.keepFirst('keys', 'one')).toBe('one');
  await store.close();
  store = await openSqlite(file);
  expect(await store.keepFirst('keys', 'two')).toBe('one');
});

test.each([
  ['has not had them', 'DROP TABLE settings; ALTER TABLE tables DROP COLUMN revision;'],
  ['crashed before it could note them', ''],
])('the later migrations run on a database that %s', async (_, undoing) => {
  await commit('a', 1);
  await store.close();
  new Database(file).exec(`${undoing} DELETE FROM kysely_migration WHERE name > '002'`).close();
  store = await openSqlite(file);
  await commit('a', 2);
  expect([await store.snapshot('a'), await store.keepFirst('keys', 'one')]).toEqual([{ sequence: 2 }, 'one']);
});

test('a file that is no database is refused', async () => {
  const notes = join(folder.path, 'notes.txt');
  writeFileSync(notes, 'Beware the Ides of March, and bring a cloak.');
  await expect(openSqlite(notes)).rejects.toThrow(`Cannot use the database ${notes}: the file is not a database.`);
});

test('a database from a newer release is refused', async () => {
  new Database(file).exec("INSERT INTO kysely_migration VALUES ('999-later', '2100-01-01')").close();
  await expect(openSqlite(file)).rejects.toThrow('a newer Ides has written to it');
});

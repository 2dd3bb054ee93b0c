import { copyFileSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { restore } from '../../src/store/restore.ts';
import { thaw } from '../frozen/fixtures.ts';
import { served } from '../servers/processes.ts';
import { contentsOf, filled } from '../store/copy-suite.ts';
import { crashed, damage, folderOf, markAsNewer, newFile, opened } from '../store/databases.ts';
import { ides } from '../support/cli.ts';

function oldBackup() {
  const backup = newFile('monday.sqlite');
  writeFileSync(backup, thaw(1, 'database.db'));
  return backup;
}

test('after a crash it puts the backup back, and keeps the later play beside it', async () => {
  const [database, backup] = [newFile(), newFile('monday.sqlite')];
  const first = await served(database);
  const early = await first.lobby(['Livia', 'Titus']);
  expect(ides('backup', backup, '--database', database).status).toBe(0);
  const late = await first.lobby(['Cato', 'Julia']);
  const before = folderOf(backup);
  expect(ides('restore', backup, '--database', database)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`at ${first.url}) is using it`),
  });
  await first.stop('SIGKILL');

  const { kept, ...said } = JSON.parse(ides('restore', backup, '--database', database, '--json').stdout);
  expect(said).toMatchObject({ database, tables: 1, settings: 1 });
  expect([folderOf(backup), readdirSync(dirname(database))]).toEqual([before, ['ides.sqlite', basename(kept)]]);
  expect([database, kept].map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
  expect((await contentsOf(kept)).tables).toHaveLength(2);
  const second = await served(database);
  const statusOf = async ({ path }) => (await second.send('GET', path)).status;
  expect([await statusOf(early), await statusOf(late)]).toEqual([200, 404]);
});

test('it mends a file that a backup was copied over, through a link, and keeps the log that did not fit', async () => {
  const [live, link, backup] = [newFile(), newFile(), oldBackup()];
  await filled(live);
  const file = crashed(live);
  const log = folderOf(file)['ides.sqlite-wal'];
  copyFileSync(backup, file);
  symlinkSync(file, link);
  const { kept } = await restore(backup, link);
  expect(folderOf(file)[`${basename(kept)}-wal`]).toBe(log);
  expect(await contentsOf(file)).toEqual(await contentsOf(backup));
});

test('a backup whose own server crashed is restored with its log, into a new folder, and is not changed', async () => {
  const [live, file] = [newFile(), newFile('new/ides.sqlite')];
  await filled(live);
  const backup = crashed(live);
  const before = folderOf(backup);
  expect(await restore(backup, file)).toEqual({ kept: null, tables: 120, log: 1080, settings: 1 });
  expect([folderOf(backup), await contentsOf(file)]).toEqual([before, await contentsOf(live)]);
});

test.each([
  ['there is no such file', (backup) => `${backup}.gone`],
  ['it is the database itself', (_, database) => database],
  ['the file is not a database', (backup) => writeFileSync(backup, 'Beware the Ides of March, and bring a cloak.')],
  ['Ides has never kept anything in it', (backup) => writeFileSync(backup, '')],
  ['the file is damaged', (backup) => damage(backup, 'log')],
  ['a newer Ides has written to it', async (backup) => void (await markAsNewer(backup))],
])('it says that %s, and changes nothing', async (cause, spoil) => {
  const [database, good] = [newFile(), oldBackup()];
  await (await opened(database)).close();
  const backup = (await spoil(good, database)) ?? good;
  const before = folderOf(database);
  await expect(restore(backup, database)).rejects.toThrow(`Cannot restore ${backup}: ${cause}.`);
  expect(folderOf(database)).toEqual(before);
});

test('it refuses a file that any other program has open, as a server of 0.1.0 would, and a URL', () => {
  const [database, backup] = [oldBackup(), oldBackup()];
  const other = new Database(database).exec('PRAGMA journal_mode = WAL; SELECT count(*) FROM tables');
  expect(ides('restore', backup, '--database', database).stderr).toContain(`another program has ${database} open`);
  other.close();
  expect(ides('restore', backup, '--database', 'postgres:///ides').stderr).toContain('use ides copy');
});

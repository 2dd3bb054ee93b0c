import { appendFileSync, copyFileSync, existsSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { range } from '../../src/kernel/lists.ts';
import { backUp } from '../../src/store/backup.ts';
import { readLocation } from '../../src/store/location.ts';
import { thaw } from '../frozen/fixtures.ts';
import { contentsOf, copy, filled } from './copy-suite.ts';
import { change, crashed, folderOf, newFile, opened } from './databases.ts';

/** Each fills a database, and gives a way to open it for play. */
const RELEASES = {
  async 'this release'(file) {
    await (await filled(file)).close();
    return async () => {
      const store = await opened(file);
      let revision = (await store.revisions(['t0'])).get('t0') + 9;
      return { play: () => store.commit(change('t0', ++revision, { entry: 'x'.repeat(5000) })), close: store.close };
    };
  },
  async '0.1.0'(file) {
    writeFileSync(file, thaw(1, 'database.db'));
    return async () => {
      const database = new Database(file).exec('PRAGMA journal_mode = WAL');
      onTestFinished(() => database.close());
      const play = () =>
        database.exec(`
          begin;
          update tables set snapshot = json_set(snapshot, '$.version', snapshot ->> 'version' + 1) where rowid = 1;
          insert into log select id, snapshot ->> 'version', null, hex(randomblob(2500)), 1 from tables where rowid = 1;
          commit`);
      return { play, close: () => database.close() };
    };
  },
};

const checkpoint = (file) => new Database(file).exec('PRAGMA wal_checkpoint(PASSIVE)').close();
const logOf = async (file) => (await contentsOf(file)).log;

async function expectRefused(file) {
  const [before, other] = [folderOf(file), newFile()];
  await opened(other);
  for (const use of [() => opened(file), () => copy(other, file)]) {
    await expect(use()).rejects.toThrow('ides.sqlite-wal, beside it, was left by a crash and does not fit this file');
  }
  expect(folderOf(file)).toEqual(before);
}

describe.each(Object.keys(RELEASES))('the log that %s leaves at a crash', (release) => {
  async function playing() {
    const live = newFile();
    const open = await RELEASES[release](live);
    const { play, close } = await open();
    await play();
    return { live, open, play, close };
  }

  test.each(['never served', 'served once'])('is not replayed onto a backup that was %s', async (how) => {
    const { live, play } = await playing();
    const backup = newFile();
    await backUp(readLocation(live), backup);
    if (how === 'served once' && release === '0.1.0') new Database(backup).exec('PRAGMA journal_mode = WAL').close();
    else if (how === 'served once') await (await opened(backup)).close();
    for (const _ of range(3)) await play();
    const file = crashed(live);
    const own = readFileSync(file);
    copyFileSync(backup, file);
    await expectRefused(file);

    writeFileSync(file, own);
    expect(await logOf(file)).toEqual(await logOf(live));
  });

  test('is not replayed onto an older copy of the file, nor dropped for want of a file', async () => {
    const { live, play } = await playing();
    const older = readFileSync(live);
    checkpoint(live);
    await play();
    const file = crashed(live);
    writeFileSync(file, older);
    await expectRefused(file);
    truncateSync(file);
    await expectRefused(file);
    rmSync(file);
    await expectRefused(file);
  });

  test('is replayed onto its own file, wherever a checkpoint had got to', async () => {
    const { live, play } = await playing();
    for (const _ of range(2)) {
      for (const _ of range(3)) await play();
      const [log, before] = [await logOf(live), readFileSync(live)];
      checkpoint(live);
      const after = readFileSync(live);
      for (const written of [0, 4096, before.length, after.length - 4096, after.length]) {
        const file = crashed(live);
        writeFileSync(file, Buffer.concat([after.subarray(0, written), before.subarray(written)]));
        appendFileSync(`${file}-wal`, 'a torn frame');
        await (await opened(file)).close();
        expect([await logOf(file), existsSync(`${file}-wal`)]).toEqual([log, false]);
      }
    }
  });
});

test('a copy made between two runs does not get the second run’s log', async () => {
  const live = newFile();
  const open = await RELEASES['this release'](live);
  const between = readFileSync(live);
  await (await open()).play();
  const file = crashed(live);
  writeFileSync(file, between);
  await expectRefused(file);
});

import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { chatter, served } from '../servers/processes.ts';
import { newFile } from '../store/databases.ts';
import { ides, idesMeanwhile } from '../support/cli.ts';

test('a backup made during play is restored by serving it', async () => {
  const [database, file] = [newFile(), newFile('monday.sqlite')];
  const talk = await chatter([await served(database)]);
  await talk.goOn();
  const before = talk.acknowledged();
  const { stdout } = await idesMeanwhile('backup', file, '--database', database, '--json');
  await talk.stop();
  expect([JSON.parse(stdout), talk.statuses()]).toMatchObject([{ file, tables: 4, settings: 1 }, new Set([200])]);
  await talk.expectKept(await served(file), before);
});

test('a database that is not there gets one sentence, and leaves no file', () => {
  const missing = newFile();
  const stderr = `Cannot use the database ${missing}: there is no such file.\n`;
  expect(ides('backup', `${missing}.bak`, '--database', missing)).toEqual({ status: 1, stdout: '', stderr });
  expect(ides('copy', missing, `${missing}.bak`)).toEqual({ status: 1, stdout: '', stderr });
  expect(readdirSync(dirname(missing))).toEqual([]);
});

test('a mistyped flag does not repeat the password', () => {
  const { stderr } = ides('backup', newFile(), '--databse=postgres://ides:hush@db.example/ides');
  expect(stderr).toContain("unknown option '--databse=postgres://…'");
});

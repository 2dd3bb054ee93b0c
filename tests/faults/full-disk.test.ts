import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findProgram } from '../../scripts/programs.js';
import { openSqlite } from '../../src/store/sqlite/open.ts';
import { newFile } from '../store/databases.ts';
import { runningApp } from '../support/app.ts';
import { clientOf } from '../support/client.ts';
import { expectToOutlastFullDisk } from './full-disk.ts';

test('a database that may grow no more refuses changes, and takes them again once it may', async () => {
  const pragma = vi.spyOn(Database.prototype, 'pragma');
  const store = await openSqlite(newFile());
  const database = pragma.mock.contexts.at(-1);
  pragma.mockRestore();
  const app = await runningApp({ store });
  await expectToOutlastFullDisk(app, {
    fill: () => database.pragma('max_page_count = 1'),
    free: () => database.pragma('max_page_count = 1000000'),
  });
  expect(app.logged).toEqual([expect.stringContaining('disk is full')]);
});

test.runIf(findProgram(['prlimit'], []))('so does a server that can write no file, not even its log', async () => {
  const [file, log] = [newFile(), newFile('ides.log')];
  const logFile = openSync(log, 'a');
  const cli = join(import.meta.dirname, '../../dist/cli.js');
  const server = spawn(process.execPath, [cli, 'serve', '--port', '0', '--database', file, '--log-level', 'debug'], {
    env: { ...process.env, IDES_RATE_LIMIT: 'off', IDES_BOT_PACE: 'off' },
    stdio: ['ignore', 'pipe', logFile],
  });
  closeSync(logFile);
  const ended = once(server, 'exit');
  onTestFinished(() => server.kill() && ended);
  const [url] = /http:\S+/.exec(await once(server.stdout, 'data'));
  const limitFiles = (bytes) => execFileSync('prlimit', ['--pid', `${server.pid}`, `--fsize=${bytes}:`]);
  const client = clientOf(url);
  await expectToOutlastFullDisk(client, { fill: () => limitFiles(0), free: () => limitFiles('unlimited') });

  server.kill();
  expect(await ended).toEqual([0, null]);
  expect(readFileSync(log, 'utf8')).toContain('Stopped.');
  const database = new Database(file);
  expect(database.pragma('integrity_check', { simple: true })).toBe('ok');
  database.close();
});

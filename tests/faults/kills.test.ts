import { copyFileSync, rmSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { openSqlite } from '../../src/store/sqlite/open.ts';
import { newFile } from '../store/databases.ts';
import { runningApp } from '../support/app.ts';
import { KillRun, killRun } from './kills.ts';
import { Ledger } from './ledger.ts';

test('a server on SQLite that is killed under load loses nothing and repeats nothing', async () => {
  const totals = await killRun(newFile(), 3);
  expect(Math.min(totals.caesar, totals.republic)).toBeGreaterThan(20);
});

test('the check fails when the last writes are lost', async () => {
  const [file, earlier] = [newFile(), newFile()];
  const run = new KillRun(file);
  onTestFinished(() => run.stop());
  await run.start();
  await run.round(() => new Database(file).exec(`vacuum into '${earlier}'`).close());
  const goBack = () => {
    rmSync(`${file}-wal`);
    copyFileSync(earlier, file);
  };
  await expect(run.round(goBack)).rejects.toThrow(/was acknowledged, and is lost|is unreadable/);
});

test.each([
  ['a version that is lost', ({ ledger }) => ledger.acknowledge(9, 1, {}), 'is lost'],
  ['a row that is lost', ({ rows }) => rows.pop(), 'missing from the log'],
  ['another action', ({ rows }) => rows.at(-1).entry.action.step++, 'not the action acknowledged'],
  ['a state that the log does not lead to', ({ state }) => state.view.picked.fill(false), 'not what its log leads to'],
  [
    'an action applied twice',
    ({ rows, state }) => rows.push({ ...rows.at(-1), sequence: ++state.version }),
    'applied twice',
  ],
])('the audit finds %s', async (_, spoil, fault) => {
  const store = await openSqlite(':memory:');
  const table = await (await runningApp({ store })).game(['Livia', 'Titus']);
  const ledger = new Ledger(table.table);
  ledger.acknowledge((await table.pick(0, 1)).body.version, 0, { type: 'pick', step: 1 });
  const [rows, state] = [await store.log(table.table, 0, 100), await table.state()];
  const audit = async () => {
    ledger.rewind();
    ledger.checkReached(state.version);
    await ledger.audit({ log: async () => rows }, state);
  };
  await audit();
  spoil({ ledger, rows, state });
  await expect(audit()).rejects.toThrow(fault);
});

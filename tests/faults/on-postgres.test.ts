import { expect, test } from 'vitest';
import { readLocation } from '../../src/store/location.ts';
import { openStore } from '../../src/store/open.ts';
import { query, usePostgres } from '../store/databases.ts';
import { runningApp } from '../support/app.ts';
import { expectToOutlastFullDisk } from './full-disk.ts';
import { killRun } from './kills.ts';
import { mangledMessages } from './mangled-messages.ts';

const postgres = usePostgres();

test('a server on PostgreSQL that is killed under load loses nothing and repeats nothing', async () => {
  const totals = await killRun(await postgres.newDatabase(), 2);
  expect(Math.min(totals.caesar, totals.republic)).toBeGreaterThan(15);
});

test('while PostgreSQL says that its disk is full, changes are refused and reads go on', async () => {
  const url = await postgres.newDatabase();
  const app = await runningApp({ store: await openStore(readLocation(url)) });
  const refuseWrites = `
    create function refuse() returns trigger language plpgsql as 'begin raise disk_full; end';
    create trigger full_disk before insert on log for each row execute function refuse()`;
  await expectToOutlastFullDisk(app, {
    fill: () => query(url, refuseWrites),
    free: () => query(url, 'drop trigger full_disk on log'),
  });
});

mangledMessages(() => postgres.newDatabase(), 4);

import { randomBytes } from 'node:crypto';
import Database from 'better-sqlite3';
import { scratchDatabase, startIdes } from './hosts.js';
import { comparison, report, sideBySide } from './measure.js';
import { SEATS } from './rules.js';
import { IdesTable } from './table.js';

const STORED = { few: 1000, many: 100_000 };
/** How many tables each run opens, and how many stored ones it takes up. */
const VISITED = 30;
const PICKS = 10;

/** A database of so many copies of one table, left in its first round. They all take the same tokens. */
async function databaseOf(count) {
  const file = scratchDatabase();
  const host = await startIdes(file);
  const table = await IdesTable.open(host.url);
  await table.play(SEATS - 1);
  table.close();
  await host.stop();

  const database = new Database(file);
  const model = database.prepare('select id, code from tables').get();
  const copyTable = database.prepare(`
    insert into tables (id, code, revision, snapshot, changed_at)
    select :copy, :copy, revision, replace(replace(snapshot, id, :copy), code, :copy), changed_at
    from tables where id = :model`);
  const copyLog = database.prepare(`
    insert into log (table_id, sequence, key, entry, written_at)
    select :copy, sequence, key, entry, written_at from log where table_id = :model`);
  const ids = Array.from({ length: count }, () => randomBytes(8).toString('hex'));
  database.transaction(() => {
    for (const copy of ids.toSorted()) for (const one of [copyTable, copyLog]) one.run({ copy, model: model.id });
  })();
  database.close();
  return { file, ids, tokens: table.tokens };
}

/** Starts a server on the database and uses it, one request at a time. Every figure is in milliseconds. */
async function visit({ file, ids, tokens }) {
  const began = performance.now();
  const host = await startIdes(file);
  const figures = { start: { wall: performance.now() - began, cpu: (await host.usage()).cpuSeconds * 1e3 } };
  const tables = [];
  figures.open = await host.timeEach(VISITED, async () => (await IdesTable.open(host.url)).close());
  figures.resume = await host.timeEach(VISITED, async () => {
    tables.push(await IdesTable.resume(`${host.url}/api/tables/${ids.pop()}`, tokens));
  });
  figures.action = await host.timeEach(VISITED * PICKS, (index) => tables[index % VISITED].play(1));
  for (const table of tables) table.close();
  await host.stop();
  return figures;
}

export async function storedTables({ runs }) {
  const databases = { few: await databaseOf(STORED.few), many: await databaseOf(STORED.many) };
  const { few, many } = await sideBySide({ few: () => visit(databases.few), many: () => visit(databases.many) }, runs);
  const compared = (name, measure) => comparison(name, `${measure} among 100,000`, 'among 1,000', many, few);
  return report([
    ...compared('start', 'Starting up'),
    ...compared('open', 'Opening and seating a table'),
    ...compared('resume', 'Taking up a stored table'),
    ...compared('action', 'An action'),
  ]);
}

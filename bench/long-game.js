import { startIdes } from './hosts.js';
import { comparison, report, sideBySide } from './measure.js';
import { openTables } from './party.js';
import { SEATS } from './rules.js';
import { IdesTable } from './table.js';

const TABLES = 20;
const ROUNDS = { short: 20, long: 200 };
/** At each table, in each run. */
const MEASURED = { picks: 3 * SEATS, reconnects: 2 * SEATS };

/** A step forward and a step back for ever, with seat 0 out of time so that the picks never all agree. */
function circle({ round, spaces }, seat) {
  if (seat === 0 && round === 1) return 0;
  return spaces[seat] === 1 ? 1 : -1;
}

export async function longGames({ runs }) {
  const host = await startIdes();
  const all = [];

  /** Its runs fall on both sides of that round. */
  async function gamesAt(round) {
    const tables = await openTables(IdesTable, host.url, TABLES);
    all.push(...tables);
    const before = Math.max(0, round * SEATS - (1 + runs / 2) * MEASURED.picks);
    await Promise.all(tables.map((table) => table.play(before, circle)));
    const byTurns = (each, work) => host.timeEach(TABLES * each, (index) => work(tables[index % TABLES]));
    return async () => ({
      action: await byTurns(MEASURED.picks, (table) => table.pick(circle)),
      reconnect: await byTurns(MEASURED.reconnects, (table) => table.reconnect(1, SEATS)),
    });
  }

  const rivals = { short: await gamesAt(ROUNDS.short), long: await gamesAt(ROUNDS.long) };
  const { short, long } = await sideBySide(rivals, runs);
  for (const table of all) table.close();
  await host.stop();
  return report([
    ...comparison('action', 'An action at round 200', 'at round 20', long, short),
    ...comparison('reconnect', 'A reconnect at round 200', 'at round 20', long, short),
  ]);
}

import { setTimeout as sleep } from 'node:timers/promises';
import { startIdes } from './hosts.js';
import { median, report, rounded } from './measure.js';
import { openTables } from './party.js';
import { IdesTable } from './table.js';

const TABLES = 1000;
const ACTIONS_PER_SECOND = 2000;
/** Each table picks once in this long, at a random moment. */
const SLOT_MS = (1000 * TABLES) / ACTIONS_PER_SECOND;
const SLOTS_PER_RUN = 10;

/** The timetable is fixed, and a wait counts from when its pick was due, so a stall counts for all that it holds up. */
async function keepTimetable(table, start, slots) {
  const waits = [];
  for (let slot = 0; slot < slots; slot++) {
    const due = start + (slot + Math.random()) * SLOT_MS;
    while (performance.now() < due) await sleep(Math.ceil(due - performance.now()));
    await table.pick();
    waits.push(performance.now() - due);
    await table.playAgainIfOver();
  }
  return waits;
}

export async function underLoad({ runs }) {
  const host = await startIdes();
  const tables = await openTables(IdesTable, host.url, TABLES);
  // Warms up, and leaves the tables at different points of their games.
  await Promise.all(tables.map((table, index) => table.play(index % 25)));

  let waits;
  const { wall, cpu } = await host.time(async () => {
    const start = performance.now() + SLOT_MS;
    waits = (await Promise.all(tables.map((table) => keepTimetable(table, start, runs * SLOTS_PER_RUN)))).flat();
  });
  const { peakMegabytes } = await host.usage();
  for (const table of tables) table.close();
  await host.stop();

  waits.sort((a, b) => a - b);
  const seconds = wall - SLOT_MS / 1e3;
  return report([
    ['actionsPerSecond', 'Actions a second at 1,000 live tables', rounded(waits.length / seconds)],
    ['medianMs', 'From an action to every seat’s update, median ms', rounded(median(waits), 1)],
    ['p99Ms', '  99th percentile', rounded(waits[Math.ceil(waits.length * 0.99) - 1], 1)],
    ['longestMs', '  longest', rounded(waits.at(-1), 1)],
    ['cpuPercent', 'The server’s use of one core, %', rounded((100 * cpu) / seconds)],
    ['peakMegabytes', 'The server’s peak memory, MB', rounded(peakMegabytes)],
  ]);
}

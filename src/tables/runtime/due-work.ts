import { Unavailable } from '../../store/store.ts';
import type { TableContext } from './context.ts';
import type { LoadedTables } from './loaded-tables.ts';
import { PeriodicTask } from './timers.ts';

export const POLL_MS = 1000;

/** Finds the deadlines, bots' turns and alerts that no server is seeing to. It is also first to know of an outage. */
export function dueWork({ store, claims, report, note }: TableContext, loaded: LoadedTables): PeriodicTask {
  async function poll(): Promise<void> {
    // Whichever server has the table in memory gets a head start.
    const due = await store.tablesDue(Date.now() - (store.shared ? POLL_MS : 0));
    if (claims.away) note?.('The database is back.');
    claims.away = false;

    const lapsing = loaded.sending.filter((table) => !claims.isSafe(table));
    await Promise.all(lapsing.map((table) => claims.take(table)));
    claims.forgetLapsed();

    const claimed = await Promise.all(due.map(async (table) => ({ table, revision: await claims.take(table) })));
    for (const { table, revision } of claimed) {
      if (revision === null || task.stopped) continue;
      await loaded.takeUp(table, revision).catch(report);
      // A long batch must not keep requests out.
      await new Promise(setImmediate);
    }
  }

  const task = new PeriodicTask(POLL_MS, poll, (error) => {
    if (!(error instanceof Unavailable)) return report(error);
    if (!claims.away) report(new Error(`The database cannot be reached: ${error.message}.`));
    claims.away = true;
  });
  return task;
}

import { Unavailable } from '../store/store.ts';
import { Chore } from './chore.ts';
import type { Claims } from './claims.ts';
import type { Hosting } from './hosting.ts';

export const POLL_MS = 1000;

interface Workers {
  /** The tables with an alert on its way, which may take longer than a lease. */
  sending(): string[];
  /** Brings the table into memory at that revision or later, where its own alarms do the rest. */
  takeUp(table: string, revision: number): Promise<void>;
}

/** Finds the deadlines, bots' turns and alerts that no server is seeing to. It is also first to know of an outage. */
export function dueWork({ store, report, note }: Hosting, claims: Claims, workers: Workers): Chore {
  async function poll(): Promise<void> {
    // Whichever server has the table in memory gets a head start.
    const due = await store.tablesDue(Date.now() - (store.shared ? POLL_MS : 0));
    if (claims.away) note?.('The database is back.');
    claims.away = false;

    const lapsing = workers.sending().filter((table) => !claims.isSafe(table));
    await Promise.all(lapsing.map((table) => claims.take(table)));
    claims.forgetLapsed();

    const claimed = await Promise.all(due.map(async (table) => ({ table, revision: await claims.take(table) })));
    for (const { table, revision } of claimed) {
      if (revision === null || chore.stopped) continue;
      await workers.takeUp(table, revision).catch(report);
      // A long batch must not keep requests out.
      await new Promise(setImmediate);
    }
  }

  const chore = new Chore(POLL_MS, poll, (error) => {
    if (!(error instanceof Unavailable)) return report(error);
    if (!claims.away) report(new Error(`The database cannot be reached: ${error.message}.`));
    claims.away = true;
  });
  return chore;
}

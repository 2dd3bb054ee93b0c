import { DAY_SECONDS } from '../../protocol/limits.ts';
import type { Rest } from '../../store/store.ts';
import type { TablesConfig } from './context.ts';
import { PeriodicTask } from './timers.ts';

const EXPIRY_MS = 10 * 60_000;

/** For how many days after its last change a table at each rest is kept. Otherwise it is kept for ever. */
export type Retention = Partial<Record<Rest, number>>;

/** Deletes the tables that have been kept long enough, a few at a time, so that play goes on in between. */
export function expiry(
  { store, retention = {}, report, note }: TablesConfig,
  onDeleted: (table: string) => void,
): PeriodicTask {
  async function expire(rest: Rest, days: number): Promise<void> {
    const before = Date.now() - days * DAY_SECONDS * 1000;
    let tables = 0;
    while (!task.stopped) {
      const deleted = await store.expire(rest, before);
      if (deleted.length === 0) break;
      for (const table of deleted) onDeleted(table);
      tables += deleted.length;
      await new Promise(setImmediate);
    }
    if (tables > 0) note?.('Old tables were deleted.', { rest, tables });
  }

  async function expireAll(): Promise<void> {
    for (const rest of ['unstarted', 'finished'] as const) {
      const days = retention[rest];
      if (days !== undefined) await expire(rest, days);
    }
  }

  const task = new PeriodicTask(EXPIRY_MS, expireAll, report);
  return task;
}

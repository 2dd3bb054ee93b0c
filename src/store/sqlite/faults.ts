import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { Damaged, DiskFull, Unavailable } from '../store.ts';
import { isDamage } from './damage.ts';
import type { Executor } from './executor.ts';

/** Two seconds in all. The wait is here, since SQLite's own would hold up every read behind it. */
const LOCKED = { tries: 80, pauseMs: 25 };

export function hasCode(error: unknown, code: RegExp): boolean {
  return error instanceof Database.SqliteError && code.test(error.code);
}

/** The executor, with every statement's failure put in the store's own terms. Once damage is known, every patrol fails. */
export function withStoreFaults(executor: Executor, sound: boolean): Executor {
  let damaged = !sound;
  let closed = false;

  async function attempt<T>(statement: () => T | Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        return await statement();
      } catch (error) {
        damaged ||= isDamage(error);
        // A quota or a limit on a file's size shows as an I/O error.
        if (hasCode(error, /^SQLITE_(FULL|IOERR)/)) throw new DiskFull('the disk is full');
        if (!hasCode(error, /^SQLITE_(BUSY|PROTOCOL)/)) throw error;
      }
      await sleep(LOCKED.pauseMs);
      if (closed || tries === LOCKED.tries) throw new Unavailable('another program has it locked');
    }
  }

  return {
    query: (sql, parameters) => attempt(() => executor.query(sql, parameters)),
    write: (group) => attempt(() => executor.write(group)),
    async patrol() {
      await attempt(() => executor.patrol()).catch((error: unknown) => {
        if (!damaged) throw error;
      });
      if (damaged) throw new Damaged('the file is damaged');
    },
    close() {
      closed = true;
      return executor.close();
    },
  };
}

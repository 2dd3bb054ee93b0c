import { Worker } from 'node:worker_threads';
import Database from 'better-sqlite3';
import type { Executor } from './executor.ts';

export interface Call {
  method: keyof Executor;
  args: unknown[];
}

export type Reply = { result: unknown } | { message: string; code: string };

/** An executor on a thread of its own, so that no table waits while another's commit waits for the disk. */
export function executorOnThread(file: string, worker: URL): Executor {
  // Its errors are left to end the process, since a server without its database can do nothing.
  const thread = new Worker(worker, { workerData: file });
  /** Replies come in the order of the calls. */
  const waiting: ((reply: Reply) => void)[] = [];
  let closed = false;
  thread.on('message', (reply: Reply) => waiting.shift()?.(reply));

  function call<T>(method: keyof Executor, ...args: unknown[]): Promise<T> {
    return new Promise((resolve, reject) => {
      if (closed) throw new Error('The database is closed.');
      thread.postMessage({ method, args } satisfies Call);
      waiting.push((reply) => {
        if ('result' in reply) resolve(reply.result as T);
        else reject(new Database.SqliteError(reply.message, reply.code));
      });
    });
  }

  return {
    query: (sql, parameters) => call('query', sql, parameters),
    write: (group) => call('write', group),
    patrol: () => call('patrol'),
    async close() {
      if (closed) return;
      const done = call('close');
      closed = true;
      await done.finally(() => thread.terminate());
    },
  };
}

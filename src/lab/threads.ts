import { availableParallelism } from 'node:os';
import { setImmediate as breathe } from 'node:timers/promises';

/** The build puts worker.ts here, beside every other chunk. */
const WORKER = './lab-worker.js';

/**
 * Does the jobs in any order, and tells of each as it finishes. One thread means this one.
 * `work` must be one of the functions that worker.ts exports, since a thread finds it by its name.
 */
export async function shareOut<Job, Result>(
  work: (job: Job) => Result,
  jobs: readonly Job[],
  finished: (job: Job, result: Result) => void,
  wanted = availableParallelism(),
): Promise<void> {
  const threads = Math.min(wanted, jobs.length);
  if (threads <= 1) {
    for (const job of jobs) {
      finished(job, work(job));
      await breathe();
    }
    return;
  }
  const { Piscina } = await import('piscina');
  const filename = new URL(WORKER, import.meta.url).href;
  const pool = new Piscina<Job, Result>({ filename, name: work.name, minThreads: threads, maxThreads: threads });
  try {
    await Promise.all(jobs.map(async (job) => finished(job, await pool.run(job))));
  } finally {
    await pool.destroy();
  }
}

import { availableParallelism } from 'node:os';
import { setImmediate as breathe } from 'node:timers/promises';
import { type Batch, playBatch } from './batch.ts';
import type { Tally } from './tally.ts';

/** The build puts worker.ts here, beside every other chunk. */
const WORKER = './lab-worker.js';

/** Plays the batches in any order, and tells of each as it finishes. One thread means this one. */
export async function playBatches(
  batches: readonly Batch[],
  finished: (batch: Batch, tally: Tally) => void,
  wanted = availableParallelism(),
): Promise<void> {
  const threads = Math.min(wanted, batches.length);
  if (threads === 1) {
    for (const batch of batches) {
      finished(batch, playBatch(batch));
      await breathe();
    }
    return;
  }
  const { Piscina } = await import('piscina');
  const filename = new URL(WORKER, import.meta.url).href;
  const pool = new Piscina<Batch, Tally>({ filename, minThreads: threads, maxThreads: threads });
  try {
    await Promise.all(batches.map(async (batch) => finished(batch, await pool.run(batch))));
  } finally {
    await pool.destroy();
  }
}

import type { Server } from 'node:http';

/** A stopping server waits this long for what is in flight. */
export const FINISH_LIMIT_MS = 5000;

/** Keeps count of the requests being answered. The function returned waits for those of that moment. */
export function trackRequests(server: Server): () => Promise<unknown> {
  const answering = new Set<Promise<void>>();
  server.on('request', (_, response) => {
    const answered = new Promise<void>((resolve) => response.once('close', resolve));
    answering.add(answered);
    void answered.then(() => answering.delete(answered));
  });
  return () => Promise.all(answering);
}

/** Waits for the work, but no longer than that. */
export async function within(ms: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const limit = new Promise((resolve) => {
    timer = setTimeout(resolve, ms);
  });
  await Promise.race([work, limit]).finally(() => clearTimeout(timer));
}

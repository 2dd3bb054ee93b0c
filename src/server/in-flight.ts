import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

/** A stopping server waits this long for what is in flight. */
export const FINISH_LIMIT_MS = 5000;

const unanswered = new WeakMap<Socket, Set<() => void>>();

/** Resolves once the answer has gone, or its connection has. An answer that waits behind another is never closed. */
export function whenOver({ socket }: IncomingMessage, response: ServerResponse): Promise<void> {
  if (socket.destroyed) return Promise.resolve();
  const waiting = unanswered.get(socket) ?? watchConnection(socket);
  return new Promise((resolve) => {
    waiting.add(resolve);
    response.once('close', () => {
      waiting.delete(resolve);
      resolve();
    });
  });
}

export function unansweredOn(socket: Socket): number {
  return unanswered.get(socket)?.size ?? 0;
}

function watchConnection(socket: Socket): Set<() => void> {
  const waiting = new Set<() => void>();
  unanswered.set(socket, waiting);
  socket.once('close', () => {
    for (const resolve of waiting) resolve();
  });
  return waiting;
}

/** Keeps count of the requests being answered. The function returned waits for those of that moment. */
export function trackRequests(server: Server): () => Promise<unknown> {
  const answering = new Set<Promise<void>>();
  server.on('request', (request, response) => {
    const answered = whenOver(request, response);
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

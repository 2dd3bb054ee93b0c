import { setImmediate } from 'node:timers/promises';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../protocol/limits.ts';
import { Refusal } from '../tables/model/refusal.ts';
import { unansweredOn, whenOver } from './in-flight.ts';

/** One read can bring hundreds of requests, and even to refuse them all would hold up everybody else. */
export function dropLongPipelines(app: FastifyInstance): void {
  app.addHook('onRequest', ({ socket }, reply, done) => {
    // A connection that has gone has no address for the limits to count by, unless it was asked for it before.
    if (!socket.remoteAddress || unansweredOn(socket) >= LIMITS.pipelined) socket.destroy();
    if (socket.destroyed) reply.hijack();
    done();
  });
}

/** Keeps an address that is within its rate limits from taking the server's memory, or all of its time at once. */
export class Shares {
  readonly #open = new Map<string, number>();
  readonly #lastTurns = new Map<string, Promise<void>>();

  /** Waits for the request's turn, and counts it until then and until its answer or its socket has gone. */
  async admit({ ip, raw, socket }: FastifyRequest, reply: FastifyReply): Promise<void> {
    if (socket.destroyed) throw new Refusal('not-now', 'The connection has closed.');
    const open = this.#open.get(ip) ?? 0;
    if (open >= LIMITS.openPerAddress) {
      reply.header('retry-after', 1);
      throw new Refusal('too-many', `Too many requests and sockets at once: the limit is ${LIMITS.openPerAddress}.`);
    }
    this.#open.set(ip, open + 1);
    const turn = this.turnOf(ip);
    void Promise.all([turn, whenOver(raw, reply.raw)]).then(() => {
      const left = (this.#open.get(ip) ?? 1) - 1;
      if (left > 0) this.#open.set(ip, left);
      else this.#open.delete(ip);
    });
    await turn;
  }

  /** One request of an address begins in each turn of the event loop, so that the others never wait behind a burst. */
  async turnOf(ip: string): Promise<void> {
    const before = this.#lastTurns.get(ip);
    const turn = Promise.resolve(before).then(async () => {
      await setImmediate();
      if (this.#lastTurns.get(ip) === turn) this.#lastTurns.delete(ip);
    });
    this.#lastTurns.set(ip, turn);
    await before;
  }
}

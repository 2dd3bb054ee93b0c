import { setImmediate } from 'node:timers/promises';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../protocol/limits.ts';
import { Refusal } from '../tables/refusal.ts';
import { whenOver } from './in-flight.ts';

/** Keeps an address that is within its rate limits from taking the server's memory, or all of its time at once. */
export class Shares {
  readonly #open = new Map<string, number>();
  readonly #lastTurns = new Map<string, Promise<void>>();

  /** Counts the request until its answer has been taken, or its socket has closed. Throws if that is too many. */
  hold({ ip, raw }: FastifyRequest, reply: FastifyReply): void {
    const open = this.#open.get(ip) ?? 0;
    if (open >= LIMITS.openPerAddress) {
      reply.header('retry-after', 1);
      throw new Refusal('too-many', `Too many requests and sockets at once: the limit is ${LIMITS.openPerAddress}.`);
    }
    this.#open.set(ip, open + 1);
    void whenOver(raw, reply.raw).then(() => {
      const left = (this.#open.get(ip) ?? 1) - 1;
      if (left > 0) this.#open.set(ip, left);
      else this.#open.delete(ip);
    });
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

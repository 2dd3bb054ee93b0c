import { createHash, timingSafeEqual } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { couldFit } from '../protocol/requests.ts';
import { Refusal } from '../tables/model/refusal.ts';
import type { RateLimits } from './rate-limits.ts';

/** Throws unless whoever gave this password may open a table. */
export type PasswordCheck = (given: string | undefined, request: FastifyRequest, reply: FastifyReply) => Promise<void>;

/** Guesses are refused unread only far past this, which tells nothing of the password's own length. */
const USUAL_LENGTH = 256;

// Digests are of one length, so the comparison does not give away the password's.
const digest = (text: string) => createHash('sha256').update(text.normalize('NFC')).digest();

export function passwordCheck(password: string | undefined, limits: RateLimits): PasswordCheck {
  return async (given, request, reply) => {
    if (password === undefined) return;
    if (!given) throw new Refusal('not-yours', 'Opening a table on this server needs its password.');
    // Right ones count too, or a guesser past the limit would still learn when he had hit.
    await limits.passwords(request, reply);
    if (
      !couldFit(given, Math.max(password.length, USUAL_LENGTH)) ||
      !timingSafeEqual(digest(given), digest(password))
    ) {
      throw new Refusal('not-yours', 'That is not this server’s password.');
    }
  };
}

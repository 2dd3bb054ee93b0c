import type { FastifyInstance, FastifyRequest } from 'fastify';
import { IllegalAction, InvalidInput } from '../kernel/errors.ts';
import { isRecord } from '../kernel/json.ts';
import { LIMITS } from '../protocol/limits.ts';
import { Damaged, DiskFull, Unavailable } from '../store/store.ts';
import { Refusal, type RefusalKind } from '../tables/model/refusal.ts';
import { describeRequest } from './logging.ts';

const STATUS: Record<RefusalKind, number> = {
  'wrong-token': 401,
  'not-yours': 403,
  unknown: 404,
  'not-now': 409,
  'too-many': 429,
};

const FASTIFY_MESSAGES: Record<string, string> = {
  FST_ERR_CTP_BODY_TOO_LARGE: `The body is too large: the limit is ${LIMITS.bodyBytes} bytes.`,
  FST_ERR_CTP_INVALID_MEDIA_TYPE: 'The body must be JSON, sent with Content-Type: application/json.',
};

const FULL_DISK = 'The server’s disk is full or failing, so nothing can be saved for now. Try again later.';
const FULL_DISK_LOG_MS = 60_000;
const fullDiskLoggedAt = new WeakMap<object, number>();

/** Once a minute, however many tables meet it, since the log may be on the same disk. */
export function logFullDisk({ server, log }: FastifyInstance): void {
  if (Date.now() < (fullDiskLoggedAt.get(server) ?? 0) + FULL_DISK_LOG_MS) return;
  fullDiskLoggedAt.set(server, Date.now());
  log.error('The database’s disk is full or failing. Changes are refused until it can be written.');
}

const knownDamaged = new WeakSet<object>();

export function logDamage({ server, log }: FastifyInstance): void {
  if (knownDamaged.has(server)) return;
  knownDamaged.add(server);
  log.error('The database is damaged. Stop the server, and put a backup in its place with ides restore.');
}

/** What to tell the client. A fault of the server's own is logged, and its details stay there. */
export function explain(error: unknown, request: FastifyRequest): { status: number; message: string } {
  if (error instanceof Refusal) return { status: STATUS[error.kind], message: error.message };
  if (error instanceof InvalidInput) return { status: 400, message: error.message };
  if (error instanceof IllegalAction) return { status: 422, message: error.message };
  if (error instanceof DiskFull) {
    logFullDisk(request.server);
    // A page sends again after a 503 without a word, and this is for the players to know.
    return { status: 507, message: FULL_DISK };
  }
  if (error instanceof Damaged) {
    logDamage(request.server);
    return { status: 503, message: 'The server’s database is damaged.' };
  }
  if (error instanceof Unavailable) {
    return { status: 503, message: 'The server cannot reach its database. Try again in a moment.' };
  }
  if (isRecord(error) && typeof error.statusCode === 'number' && error.statusCode < 500) {
    return { status: error.statusCode, message: FASTIFY_MESSAGES[String(error.code)] ?? String(error.message) };
  }
  request.log.error({ err: error, ...describeRequest(request) }, 'A request failed.');
  return { status: 500, message: 'The server failed at that, and changed nothing.' };
}

import type { FastifyInstance, FastifyRequest, FastifyServerOptions } from 'fastify';
import { IllegalAction } from '../kernel/errors.ts';
import { isRecord } from '../kernel/json.ts';

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export interface LogStream {
  write(line: string): void;
}

const MOST_CAUSES = 4;

const dropLine = () => {};

/** A line that cannot be written, to a full disk or a closed pipe, would otherwise end the process. */
export function standardError(): LogStream {
  return process.stderr.off('error', dropLine).on('error', dropLine);
}

/** A table's whole id is the link that lets people in, so the log has only enough of it to tell tables apart. */
function withShortIds(line: string): string {
  return line.replace(/\b([\da-f]{6})[\da-f]{10}\b/g, '$1');
}

/** Built field by field, since a driver's error can carry the row or the address that it failed at. */
function describeError(error: unknown, depth = 0): { type: string; message: string; stack: string } {
  if (!(error instanceof Error)) return { type: typeof error, message: String(error), stack: '' };
  const frames = error.stack?.split('\n').filter((line) => /^\s+at /.test(line)) ?? [];
  return {
    type: error.name,
    // It would tell what a bot holds, or meant to do.
    message: error instanceof IllegalAction ? 'The action is illegal.' : error.message,
    stack: frames.join('\n'),
    ...('code' in error && { code: String(error.code) }),
    ...(error.cause !== undefined && depth < MOST_CAUSES && { cause: describeError(error.cause, depth + 1) }),
  };
}

/** The route and not the address, which can hold a table's code or whatever a client put there. */
export function describeRequest({ method, routeOptions, params, ip }: FastifyRequest) {
  const table = isRecord(params) && /^[\da-f]{16}$/.test(String(params.table)) ? params.table : undefined;
  return { method, route: routeOptions.url, table, client: ip };
}

export function loggerOptions(level: LogLevel, stream: LogStream): FastifyServerOptions['logger'] {
  return {
    level,
    stream: { write: (line) => stream.write(withShortIds(line)) },
    timestamp: () => `,"time":"${new Date().toISOString()}"`,
    serializers: { err: (error) => describeError(error), req: describeRequest },
    // Where the WebSocket plugin puts the address of a socket that it turns away.
    redact: { paths: ['path'], remove: true },
  };
}

export function logRequests(app: FastifyInstance): void {
  app.addHook('onResponse', async (request, { statusCode, elapsedTime }) => {
    request.log.debug({ ...describeRequest(request), status: statusCode, ms: Math.round(elapsedTime) }, 'Answered.');
  });
}

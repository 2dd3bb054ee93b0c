import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { type Causes, causeOf } from '../connection.ts';
import type { Schema } from '../migrations.ts';
import { DiskFull, Unavailable } from '../store.ts';

const CONNECT_LIMIT_MS = 5000;
const CONNECTIONS = 10;
const DISK_FULL = '53100';

export const POSTGRES_CAUSES: Causes = [
  [/^(ECONNREFUSED|EHOSTUNREACH|ENETUNREACH)|connect ENOENT/, 'no PostgreSQL server answers there'],
  [/^(ENOTFOUND|EAI_AGAIN)/, 'its host name is unknown'],
  [/^ETIMEDOUT|timeout/, 'the server did not answer in time'],
  [/^28P01/, 'the user name or password is wrong'],
  [/password must be a/, 'the server wants a password'],
  [/^3D000/, 'the server has no such database, so make it first with createdb'],
  [/^42501/, 'this user may not keep tables in it'],
  [/^25006/, 'it is read-only'],
  [/^53100/, 'the disk is full'],
  [/^ERR_INVALID_URL|URI malformed/, 'its URL cannot be read'],
];

/** A broken connection, a server that is short of something or stopping, or one that has become a standby. */
const OUTAGE = /^(08|53|57|58|25006)/;

export function clientConfig(url: string, queryLimitMs?: number): pg.ClientConfig {
  const types = new pg.TypeOverrides();
  // Times and counts, which all fit a number.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return {
    connectionString: url,
    fallback_application_name: 'ides',
    connectionTimeoutMillis: CONNECT_LIMIT_MS,
    query_timeout: queryLimitMs,
    keepAlive: true,
    types,
  };
}

/** Kysely on a pool that throws `Unavailable` while the server is away, and drops the connections that failed so. */
export function pooled(config: pg.ClientConfig): Kysely<Schema> {
  const pool = new pg.Pool({ ...config, max: CONNECTIONS });
  // Unheard, these events would end the process. Whoever is using the connection gets the error too.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect().catch((error: unknown) => {
      throw unavailable(error);
    });
    let broken = false;
    const query = (text: string, values: unknown[]) =>
      client.query(text, values).catch((error: unknown) => {
        if (error instanceof pg.DatabaseError && !OUTAGE.test(error.code ?? '')) throw error;
        broken = true;
        throw unavailable(error);
      });
    // Kysely's other form of `query` is for cursors, which are not used.
    return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(broken) };
  }
  return new Kysely<Schema>({ dialect: new PostgresDialect({ pool: { connect, end: () => pool.end() } }) });
}

/** Without the error itself, which may carry the URL. */
function unavailable(error: unknown): Unavailable {
  const cause = causeOf(error, POSTGRES_CAUSES);
  return error instanceof pg.DatabaseError && error.code === DISK_FULL ? new DiskFull(cause) : new Unavailable(cause);
}

import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { causeOf } from '../connection.ts';
import type { Schema } from '../migrations.ts';
import { DiskFull, Unavailable } from '../store.ts';
import { connectClient, POSTGRES_CAUSES } from './client.ts';
import type { Way } from './tls.ts';

const CONNECTIONS = 10;
const DISK_FULL = '53100';
/** The server gives a statement up before the client does. Otherwise it would go on waiting, with nobody to answer. */
const SERVER_SHARE = 0.9;

/** A broken connection, a server that is short of something or stopping, or one that has become a standby. */
const OUTAGE = /^(08|53|57|58|25006)/;
/** The server gave the statement up, at a lock or for its length. The connection is as good as before. */
const GIVEN_UP = /^(57014|55P03|40P01)/;

/** Kysely on a pool that throws `Unavailable` while the server is away, and drops the connections that failed so. */
export function pooled(url: string, config: pg.ClientConfig): Kysely<Schema> {
  const pool = poolFor(url, config);

  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect().catch((error: unknown) => {
      throw unavailable(error);
    });
    let broken = false;
    const query = (text: string, values: unknown[]) =>
      client.query(text, values).catch((error: unknown) => {
        if (error instanceof pg.DatabaseError && GIVEN_UP.test(error.code ?? '')) throw unavailable(error);
        if (error instanceof pg.DatabaseError && !OUTAGE.test(error.code ?? '')) throw error;
        broken = true;
        throw unavailable(error);
      });
    // Kysely's other form of `query` is for cursors, which are not used.
    return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(broken) };
  }
  return new Kysely<Schema>({ dialect: new PostgresDialect({ pool: { connect, end: pool.end } }) });
}

/** The driver's pool cannot try two ways, so one is found for it at first, and again after any failure to connect. */
function poolFor(url: string, config: pg.ClientConfig): { connect(): Promise<pg.PoolClient>; end(): Promise<void> } {
  let way: Way | undefined;
  let finding: Promise<void> | null = null;
  let doubted = true;
  const statementLimitMs = (config.query_timeout ?? 0) * SERVER_SHARE;
  const pool = new pg.Pool({
    ...config,
    max: CONNECTIONS,
    Client: class extends pg.Client {
      constructor() {
        super({ ...config, ...way });
      }
    },
    // As a statement, since a pooler refuses it among the settings of a new connection.
    onConnect: (client) => statementLimitMs > 0 && client.query(`set statement_timeout = ${statementLimitMs}`),
  });
  // Unheard, these events would end the process. Whoever is using the connection gets the error too.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  async function findWay(): Promise<void> {
    const found = await connectClient(url, config);
    await found.client.end();
    way = found.way;
    doubted = false;
  }

  return {
    async connect() {
      if (doubted && pool.idleCount === 0 && pool.totalCount < CONNECTIONS) {
        finding ??= findWay().finally(() => {
          finding = null;
        });
        await finding;
      }
      return pool.connect().catch((error: unknown) => {
        doubted = true;
        throw error;
      });
    },
    end: () => pool.end(),
  };
}

/** Without the error itself, which may carry the URL. */
function unavailable(error: unknown): Unavailable {
  const cause = causeOf(error, POSTGRES_CAUSES);
  return error instanceof pg.DatabaseError && error.code === DISK_FULL ? new DiskFull(cause) : new Unavailable(cause);
}

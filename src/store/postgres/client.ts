import pg from 'pg';
import { type Causes, causeOf } from '../connection.ts';
import { type Way, waysTo } from './tls.ts';

const CONNECT_LIMIT_MS = 5000;

const NO_SERVER: Causes = [
  [/^(ECONNREFUSED|EHOSTUNREACH|ENETUNREACH)|connect ENOENT/, 'no PostgreSQL server answers there'],
  [/^(ENOTFOUND|EAI_AGAIN)/, 'its host name is unknown'],
  [/^ETIMEDOUT|timeout/, 'the server did not answer in time'],
];

export const POSTGRES_CAUSES: Causes = [
  ...NO_SERVER,
  [/^28P01/, 'the user name or password is wrong'],
  [/password must be a/, 'the server wants a password'],
  [/^3D000/, 'the server has no such database, so make it first with createdb'],
  [/^42501/, 'this user may not keep tables in it'],
  [/^25006/, 'it is read-only'],
  [/^53100/, 'the disk is full'],
  [/^ERR_INVALID_URL|URI malformed/, 'its URL cannot be read'],
  [/does not support SSL/, 'the server has no TLS, which sslmode asks for'],
  [/^\w*(SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER))/, 'its certificate is not signed by an authority in sslrootcert'],
  [/^ERR_TLS_CERT_ALTNAME_INVALID/, 'its certificate is for another host name'],
];

/** The server does not let this kind of connection in. Any other failure says more. */
const WRONG_WAY = /does not support SSL|pg_hba\.conf/;

export function clientConfig(queryLimitMs?: number): pg.ClientConfig {
  const types = new pg.TypeOverrides();
  // Times and counts, which all fit a number.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return {
    fallback_application_name: 'ides',
    connectionTimeoutMillis: CONNECT_LIMIT_MS,
    query_timeout: queryLimitMs,
    keepAlive: true,
    types,
  };
}

/** Connects by the first way that the URL allows and the server takes. */
export async function connectClient(url: string, config: pg.ClientConfig): Promise<{ client: pg.Client; way: Way }> {
  const failures: unknown[] = [];
  for (const way of waysTo(url)) {
    const client = new pg.Client({ ...config, ...way });
    // Unheard, this event would end the process.
    client.on('error', () => {});
    try {
      await client.connect();
      return { client, way };
    } catch (error) {
      void client.end();
      failures.push(error);
      if (NO_SERVER.some(([, cause]) => cause === causeOf(error, NO_SERVER))) break;
    }
  }
  throw failures.find((error) => !WRONG_WAY.test(String(error))) ?? failures.at(-1);
}

import type { Connection } from './connection.ts';
import type { Location } from './location.ts';
import { connectSqlite } from './sqlite/connect.ts';
import { openSqlite } from './sqlite/open.ts';
import type { Store } from './store.ts';

/** Loaded on demand, as most servers never need its driver. */
const postgres = () => import('./postgres/open.ts');

/** Brings the database up to date, and serves from it. */
export async function openStore(location: Location, sqliteWorker?: URL): Promise<Store> {
  if (location.kind === 'sqlite') return openSqlite(location.name, sqliteWorker);
  return (await postgres()).openPostgres(location);
}

export async function connect(location: Location): Promise<Connection> {
  return location.kind === 'sqlite' ? connectSqlite(location.name) : (await postgres()).connectPostgres(location);
}

import { resolve } from 'node:path';
import { InvalidInput } from '../kernel/errors.ts';

/** Where a database is. Only `name` may be shown, since a URL can hold a password. */
export type Location = { kind: 'sqlite'; name: string } | PostgresLocation;

export interface PostgresLocation {
  kind: 'postgres';
  name: string;
  url: string;
}

// Strict about what follows the @, or the tail of a password with a / or ? in it would be shown as a host.
const POSTGRES_URL =
  /^postgres(?:ql)?:\/\/(?:(?<user>[^:/?#]*)(?::[^/?#]*)?@)?(?<place>(?:\[[\da-f:.]+\]|[^:@/?#]*)(?::\d{1,5})?(?:\/[^@?#]*)?)(?:\?[^@#]*)?$/i;
const MEANT_AS_URL = /:\/\/|^postgres(ql)?:|\bpassword=/i;

/** Reads a SQLite file's path or a PostgreSQL URL. */
export function readLocation(text: string): Location {
  const url = text.trim();
  if (url === '') throw new InvalidInput('The database’s name is empty. Give a SQLite file or a postgres:// URL.');
  if (!MEANT_AS_URL.test(url)) return { kind: 'sqlite', name: resolve(text) };
  const { user, place } = POSTGRES_URL.exec(url)?.groups ?? {};
  if (place !== undefined) return { kind: 'postgres', name: `postgres://${user ? `${user}@` : ''}${place}`, url };
  throw new InvalidInput(
    'A database is a SQLite file, or a URL such as postgres://USER:PASSWORD@HOST:5432/NAME. ' +
      'In a password, write / as %2F, ? as %3F, # as %23 and @ as %40.',
  );
}

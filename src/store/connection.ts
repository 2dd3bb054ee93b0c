import type { Kysely } from 'kysely';
import { InvalidInput } from '../kernel/errors.ts';
import type { Schema } from './migrations.ts';

/** A database that has been looked at and not yet changed. One from a newer release never gets this far. */
export interface Connection {
  db: Kysely<Schema>;
  /** Null where Ides has never written. */
  lastMigration: string | null;
  /** Up to the migration named, or else the latest. Safe while another process does the same. */
  migrate(upTo?: string): Promise<void>;
}

/** Pairs a pattern for an error's code and message with its cause in plain words. */
export type Causes = readonly (readonly [RegExp, string])[];

export function causeOf(error: unknown, causes: Causes): string {
  if (!(error instanceof Error)) return String(error);
  const text = `${'code' in error ? error.code : ''} ${error.message}`;
  return causes.find(([pattern]) => pattern.test(text))?.[1] ?? error.message;
}

export function cannotUse(name: string, cause: string): InvalidInput {
  return new InvalidInput(`Cannot use the database ${name}: ${cause}.`);
}

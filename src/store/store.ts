export interface LogRow {
  /** Counts from 1 at each table. The last one is the table's version. */
  sequence: number;
  /** Set where a resent request must be recognised. Unique within the table. */
  key: string | null;
  /** In milliseconds since 1970. */
  at: number;
  entry: unknown;
}

/** One change to one table: the rows that it adds to the log, if any, and the snapshot that they lead to. */
export interface Commit {
  table: string;
  code: string;
  /** Counts the table's commits, so that one made from a stale snapshot is caught even if it has no rows. */
  revision: number;
  snapshot: unknown;
  /** When the table next needs the server without being asked, for a deadline, a bot's turn or an alert. */
  dueAt: number | null;
  rows: LogRow[];
}

/** Someone else got there first: the revision, sequence, key or code is taken. Nothing was written. */
export class Conflict extends Error {
  override name = 'Conflict';
}

export interface Store {
  /** Resolves once all of it is on disk, or rejects with none of it written. */
  commit(commit: Commit): Promise<void>;
  /** Null for an unknown table. */
  snapshot(table: string): Promise<unknown>;
  log(table: string, after: number, limit: number): Promise<LogRow[]>;
  sequenceOfKey(table: string, key: string): Promise<number | null>;
  tableWithCode(code: string): Promise<string | null>;
  /** The tables that have something due, now or later. */
  tablesDue(): Promise<string[]>;
  /** Stores the value unless the name already has one, and resolves to whichever is kept. */
  keepFirst(name: string, value: string): Promise<string>;
  close(): Promise<void>;
}

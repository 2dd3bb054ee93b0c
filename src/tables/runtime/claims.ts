import { randomUUID } from 'node:crypto';
import { GroupCommit } from '../../store/group-commit.ts';
import type { Store } from '../../store/store.ts';

/** A server that dies holds up its tables' deadlines, bots and alerts for this long at most. */
export const LEASE_MS = 6000;
/** How soon to ask again for a table that could not be claimed. */
export const CLAIM_RETRY_MS = 250;

/** The tables whose due work this server may do, and no other. */
export class Claims {
  readonly #server = randomUUID();
  readonly #until = new Map<string, number>();
  readonly #asking = new GroupCommit((tables: string[]) => this.#ask(tables));
  #away = false;
  /** After an outage every lease has run out, so their holders get a moment to renew them first. */
  #yieldUntil = 0;

  constructor(private readonly store: Store) {}

  /** Whether the database is known to be out of reach. */
  get away(): boolean {
    return this.#away;
  }

  set away(away: boolean) {
    if (this.#away && !away) this.#yieldUntil = Date.now() + LEASE_MS / 2;
    this.#away = away;
  }

  /** Whether work can begin without asking. A lone server never has to. */
  isSafe(table: string): boolean {
    if (this.#away) return false;
    return !this.store.shared || (this.#until.get(table) ?? 0) - Date.now() > LEASE_MS / 2;
  }

  has(table: string): boolean {
    return this.#until.has(table);
  }

  /** Takes or renews the lease. Resolves to the table's stored revision, or to null if it cannot be had for now. */
  async take(table: string): Promise<number | null> {
    if (this.#away || (Date.now() < this.#yieldUntil && !this.has(table))) return null;
    return this.#asking.add(table);
  }

  forgetLapsed(): void {
    for (const [table, until] of this.#until) if (until <= Date.now()) this.#until.delete(table);
  }

  /** So that no other server has to wait for the leases to run out. */
  async release(): Promise<void> {
    await this.#asking.drained();
    if (!this.#away) await this.store.claim([...this.#until.keys()], this.#server, 0);
    this.#until.clear();
  }

  async #ask(tables: string[]): Promise<(number | null)[]> {
    const until = Date.now() + LEASE_MS;
    const revisions = await this.store.claim(tables, this.#server, until);
    for (const table of revisions.keys()) this.#until.set(table, until);
    return tables.map((table) => revisions.get(table) ?? null);
  }
}

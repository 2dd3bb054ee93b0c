import type { Kysely } from 'kysely';
import { GroupCommit } from './group-commit.ts';
import type { Schema } from './migrations.ts';
import { type Commit, Conflict, type Store } from './store.ts';

/** The store on any database that Kysely speaks to. `isConflict` knows that database's error for a broken unique key. */
export function sqlStore(db: Kysely<Schema>, isConflict: (error: unknown) => boolean): Store {
  const commits = new GroupCommit<Commit>((group) =>
    db.transaction().execute(async (transaction) => {
      for (const commit of group) await write(transaction, commit);
    }),
  );

  return {
    commit: (commit) =>
      commits.add(commit).catch((error: unknown) => {
        throw isConflict(error) ? new Conflict(`Table ${commit.table} changed meanwhile.`, { cause: error }) : error;
      }),

    async snapshot(table) {
      const row = await db.selectFrom('tables').select('snapshot').where('id', '=', table).executeTakeFirst();
      return row ? JSON.parse(row.snapshot) : null;
    },

    async log(table, after, limit) {
      const rows = await db
        .selectFrom('log')
        .select(['sequence', 'key', 'entry', 'written_at'])
        .where('table_id', '=', table)
        .where('sequence', '>', after)
        .orderBy('sequence')
        .limit(limit)
        .execute();
      return rows.map(({ written_at, ...row }) => ({ ...row, at: Number(written_at), entry: JSON.parse(row.entry) }));
    },

    async sequenceOfKey(table, key) {
      const row = await db
        .selectFrom('log')
        .select('sequence')
        .where('table_id', '=', table)
        .where('key', '=', key)
        .executeTakeFirst();
      return row?.sequence ?? null;
    },

    async tableWithCode(code) {
      const row = await db.selectFrom('tables').select('id').where('code', '=', code).executeTakeFirst();
      return row?.id ?? null;
    },

    async tablesDue() {
      const rows = await db.selectFrom('tables').select('id').where('due_at', 'is not', null).execute();
      return rows.map(({ id }) => id);
    },

    async keepFirst(name, value) {
      await db
        .insertInto('settings')
        .values({ name, value })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      const kept = await db.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirstOrThrow();
      return kept.value;
    },

    async close() {
      await commits.drained();
      await db.destroy();
    },
  };
}

async function write(db: Kysely<Schema>, { table, code, revision, snapshot, dueAt, rows }: Commit): Promise<void> {
  const latest = { revision, snapshot: JSON.stringify(snapshot), due_at: dueAt, changed_at: Date.now() };
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('tables')
    .values({ id: table, code, ...latest })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(latest).where('tables.revision', '<', revision))
    .executeTakeFirstOrThrow();
  if (!numInsertedOrUpdatedRows) throw new Conflict(`Table ${table} changed meanwhile.`);
  if (rows.length === 0) return;
  await db
    .insertInto('log')
    .values(
      rows.map(({ at, ...row }) => ({ ...row, table_id: table, entry: JSON.stringify(row.entry), written_at: at })),
    )
    .execute();
}

import { type Kysely, type Migration, Migrator, sql } from 'kysely';

// Kept for ever, in the order of their names. They import nothing that a later release might change.
const MIGRATIONS: Record<string, Migration> = {
  '001-tables-and-log': {
    // SQLite runs migrations outside a transaction, so each step can be repeated after a crash.
    async up({ schema }) {
      await schema
        .createTable('tables')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('code', 'text', (column) => column.notNull().unique())
        .addColumn('snapshot', 'text', (column) => column.notNull())
        .addColumn('due_at', 'bigint')
        .addColumn('changed_at', 'bigint', (column) => column.notNull())
        .execute();
      await schema
        .createIndex('tables_due')
        .ifNotExists()
        .on('tables')
        .column('due_at')
        .where('due_at', 'is not', null)
        .execute();
      await schema
        .createTable('log')
        .ifNotExists()
        .addColumn('table_id', 'text', (column) => column.notNull().references('tables.id').onDelete('cascade'))
        .addColumn('sequence', 'integer', (column) => column.notNull())
        .addColumn('key', 'text')
        .addColumn('entry', 'text', (column) => column.notNull())
        .addColumn('written_at', 'bigint', (column) => column.notNull())
        .addPrimaryKeyConstraint('log_order', ['table_id', 'sequence'])
        .execute();
      await schema
        .createIndex('log_keys')
        .ifNotExists()
        .unique()
        .on('log')
        .columns(['table_id', 'key'])
        .where(sql.ref('key'), 'is not', null)
        .execute();
    },
  },
  '002-settings': {
    async up({ schema }) {
      await schema
        .createTable('settings')
        .ifNotExists()
        .addColumn('name', 'text', (column) => column.primaryKey())
        .addColumn('value', 'text', (column) => column.notNull())
        .execute();
    },
  },
  '003-revisions': {
    async up({ schema, introspection }) {
      const tables = (await introspection.getTables()).find(({ name }) => name === 'tables');
      if (tables?.columns.some(({ name }) => name === 'revision')) return;
      await schema
        .alterTable('tables')
        .addColumn('revision', 'integer', (column) => column.notNull().defaultTo(0))
        .execute();
    },
  },
};

/** The schema that the migrations lead to. */
export interface Schema {
  tables: { id: string; code: string; revision: number; snapshot: string; due_at: number | null; changed_at: number };
  log: { table_id: string; sequence: number; key: string | null; entry: string; written_at: number };
  settings: { name: string; value: string };
}

export async function migrate(db: Kysely<Schema>): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}

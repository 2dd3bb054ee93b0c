import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../src/kernel/lists.ts';
import { readLocation } from '../../src/store/location.ts';
import { openPostgres } from '../../src/store/postgres/open.ts';
import { Unavailable } from '../../src/store/store.ts';
import { contentsOf, copy, copySuite, filled } from './copy-suite.ts';
import { change, inside, newFile, opened, query, usePostgres } from './databases.ts';
import { storeSuite } from './store-suite.ts';

const postgres = usePostgres();
const newDatabase = () => postgres.newDatabase();

describe('a store on PostgreSQL', () => storeSuite(newDatabase));
describe('from SQLite to PostgreSQL', () => copySuite(newFile, newDatabase));
describe('from PostgreSQL to SQLite', () => copySuite(newDatabase, newFile));

function followed(store) {
  const follower = { changed: vi.fn(), reconnected: vi.fn() };
  store.follow(follower);
  return follower;
}

test('servers that start at once on an empty database all get in, and agree on a setting', async () => {
  const url = await newDatabase();
  const kept = await Promise.all(range(4).map(async (index) => (await opened(url)).keepFirst('keys', `${index}`)));
  expect(new Set(kept).size).toBe(1);
});

test('another store hears of commits and deletions', async () => {
  const url = await newDatabase();
  const [store, { changed }] = [await opened(url), followed(await opened(url))];
  await store.commit(change('a', 1));
  await store.commit(change('a', 2, { rest: 'finished' }));
  await store.expire('finished', Date.now() + 1);
  await expect.poll(() => changed.mock.calls.flat()).toEqual(['a', 1, 'a', 2, 'a', null]);
});

test('claims and expiry pass over a table that is being written, and do not wait', async () => {
  const url = await newDatabase();
  const store = await opened(url);
  for (const table of ['busy', 'free']) await store.commit(change(table, 1, { rest: 'finished' }));
  await inside(url, (db) =>
    db.transaction().execute(async (writing) => {
      await writing.updateTable('tables').set({ revision: 2 }).where('id', '=', 'busy').execute();
      expect([...(await store.claim(['busy', 'free'], 'one', 1)).keys()]).toEqual(['free']);
      expect(await store.expire('finished', Date.now() + 1)).toEqual(['free']);
    }),
  );
});

test.each([
  ['tables', 'access exclusive'],
  ['tables', 'share'],
  ['log', 'share'],
])(
  'behind a lock on %s in %s mode, uptime records and commits fail and leave no backend waiting',
  async (part, mode) => {
    const url = await newDatabase();
    const store = await openPostgres(readLocation(url), 500);
    onTestFinished(store.close);
    await inside(url, (db) =>
      db.transaction().execute(async (locking) => {
        await sql.raw(`lock table ${part} in ${mode} mode`).execute(locking);
        const failed = await Promise.allSettled([
          store.commit(change('a', 1)),
          ...range(21).map(() => store.recordUptime(1, 1)),
        ]);
        expect(failed.map(({ reason }) => reason)).toEqual(Array(22).fill(expect.any(Unavailable)));
        const waiting = "select pid from pg_stat_activity where wait_event_type = 'Lock'";
        await expect.poll(() => query(url, waiting), { timeout: 5000 }).toEqual([]);
      }),
    );
    await store.commit(change('a', 1));
  },
);

test('while the server is down the store is unavailable, and afterwards it works and listens again', async () => {
  const store = await opened(await newDatabase());
  const { changed, reconnected } = followed(store);
  await store.commit(change('a', 1));
  await postgres.crash();
  const failed = await Promise.allSettled([store.check(), store.snapshot('a'), store.commit(change('a', 2))]);
  await postgres.start();
  expect(failed.map(({ reason }) => reason)).toEqual(Array(3).fill(expect.any(Unavailable)));

  await expect.poll(() => reconnected, { timeout: 20_000 }).toHaveBeenCalled();
  await store.commit(change('a', 2));
  await expect.poll(() => changed).toHaveBeenCalledWith('a', 2);
  expect(await store.log('a', 0, 9)).toHaveLength(2);
});

test('a copy that fails half way leaves nothing', async () => {
  const [from, to] = [newFile(), await newDatabase()];
  await filled(from);
  await opened(to);
  await query(to, "alter table log add check (table_id <> 't99')");
  await expect(copy(from, to)).rejects.toThrow(`The copy of ${from} failed`);
  expect(await contentsOf(to)).toEqual({ tables: [], log: [], settings: [] });
});

test('a copy is given up if rows go missing', async () => {
  const [from, to] = [newFile(), await newDatabase()];
  await filled(from);
  await opened(to);
  await query(to, "create rule lose as on insert to log where new.table_id = 't7' do instead nothing");
  await expect(copy(from, to)).rejects.toThrow('"log" has 1080 rows, but 1071 arrived');
});

test.each([
  ['the user name or password is wrong', () => postgres.url('postgres').replace(postgres.password, 'cave-canem')],
  ['the server has no such database, so make it first with createdb', () => postgres.url('missing')],
  ['its encoding is LATIN1, not UTF8', () => postgres.newDatabase("encoding 'LATIN1' template template0")],
  ['it is read-only', async () => `${await newDatabase()}?options=-c%20default_transaction_read_only%3Don`],
  [
    'no PostgreSQL server answers there',
    async () => {
      await postgres.crash();
      onTestFinished(postgres.start);
      return postgres.url('postgres');
    },
  ],
])('it says that %s, and not the password', async (cause, urlFor) => {
  const { message } = await opened(await urlFor()).catch((error) => error);
  expect(message.replace(/\d+\/\w+/, 'PORT/NAME')).toBe(
    `Cannot use the database postgres://ides@127.0.0.1:PORT/NAME: ${cause}.`,
  );
});

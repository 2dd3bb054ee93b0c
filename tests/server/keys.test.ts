import { expect, test } from 'vitest';
import { runningApp } from '../support/app.ts';
import { wound } from './wound.ts';

test('a table that is opened twice with one key, even at once, is one table', async () => {
  const app = await runningApp();
  const open = async (changes) =>
    (await app.post('/tables', { game: 'caesar', seats: 3, name: 'Livia', key: 'k', ...changes })).body;
  const [first, ...repeats] = [...(await Promise.all([open(), open(), open()])), await open()];
  expect(repeats).toEqual([first, first, first]);
  const table = app.tableAt({ table: first.table, tokens: [first.token] });
  const watcher = await table.watch(0);
  await table.post('seats', { name: 'Titus' });
  await expect.poll(() => watcher.state.players).toMatchObject([{ name: 'Livia' }, { name: 'Titus' }, null]);
  for (const other of [{ key: 'l' }, { name: 'Titus' }, { key: undefined }]) {
    expect((await open(other)).table).not.toBe(first.table);
  }
});

test('a join that is sent again gets its seat, after a restart and the start too, and no stranger does', async () => {
  const table = await wound({ people: 1, seats: 3, started: false });
  const join = (name) => table.post(null, 'seats', { name, key: 'k' });
  const { body: first } = await join('Titus');
  expect((await join('Cato')).body.seat).toBe(2);
  await table.post(0, 'start');
  await table.restart();
  expect((await join('Titus')).body).toEqual(first);
  expect((await join('Julia')).status).toBe(409);
  expect(JSON.stringify(await table.store.snapshot(table.id))).not.toContain(first.token);
});

test('the last person hands over his seat, and both answers are lost', async () => {
  const table = await wound({ people: 1, seats: 2 });
  const hand = (key) => table.post(0, 'handover', { seat: 0, to: 'person', key });
  const { invitation } = (await hand('k')).body;
  expect([(await hand('k')).body.invitation, (await hand('l')).status]).toEqual([invitation, 401]);
  const sit = (key) => table.post(null, 'seats', { name: 'Nero', invitation, key });
  await sit('k');
  expect((await sit('l')).status).toBe(401);
  table.tokens[0] = (await sit('k')).body.token;
  expect(await table.state(0)).toMatchObject({ seat: 0, host: 0 });
});

import { expect, test } from 'vitest';
import { caesar } from '../../src/games/caesar/game.ts';
import { readExport } from '../../src/protocol/export.ts';
import { finishersOf } from '../../src/protocol/tally.ts';
import { readSnapshot } from '../../src/tables/model/stored.ts';
import { wound } from './wound.ts';

const namesOf = (people) => people.map((one) => one?.name ?? null);

/** People are known by their places in `tokens`, which are not their seats for long. */
async function party(settings) {
  const table = await wound({ game: caesar, ...settings });
  return {
    ...table,
    async arrive(name) {
      const { status, body } = await table.post(null, 'seats', { name });
      if (status === 200) table.tokens.push(body.token);
      return body.seat ?? status;
    },
    async finish() {
      for (let state = await table.state(null); !state.outcome; state = await table.state(null)) {
        const host = (await Promise.all(table.tokens.map((_, one) => table.state(one)))).findIndex(
          ({ seat }) => seat === state.host,
        );
        await table.post(host, 'move-on', { wait: state.wait.id });
      }
    },
  };
}

test('a late friend waits with a spectator’s view, holds nobody up, and plays from the next game', async () => {
  const table = await party();
  await table.act(0, 'motive', { motive: 'debt' });
  expect(await table.arrive('Gaia')).toBe(3);
  expect(await table.state(3)).toMatchObject({ seat: 3, view: (await table.state(null)).view, decisions: [] });
  expect((await table.state(1)).players[3]).toMatchObject({ name: 'Gaia', waiting: true });
  const pick = { key: 'k', decision: 'pick-1-1', action: { type: 'pick', step: 1 } };
  for (const early of [table.post(3, 'actions', pick), table.post(3, 'hint')]) {
    expect(await early).toMatchObject({ status: 409, body: { message: 'You play from the next game.' } });
  }
  expect(readExport((await table.get(3, 'export')).text)).toMatchObject({ seat: null, players: { length: 3 } });
  await table.finish();
  await table.post(0, 'again');
  expect(await table.state(3)).toMatchObject({ view: { seat: 3, spaces: [1, 1, 1, 1], motive: null } });
  expect((await table.state(0)).view.motive).toBe('debt');
});

test('a bot finishes a leaver’s game under its own name, and the seats then close up with their secrets', async () => {
  const table = await party();
  await table.act(1, 'motive', { motive: 'republic' });
  await table.act(2, 'motive', { motive: 'debt' });
  const cato = await table.watch(2);
  expect([await table.clear(2, 1), await table.clear(0, 1), await table.clear(1, 1)]).toEqual([403, 409, 200]);
  expect((await table.get(1)).status).toBe(401);
  expect((await table.state(0)).players[1]).toMatchObject({ name: 'Casca', bot: 'steady' });
  await table.finish();
  expect(await table.arrive('Gaia')).toBe(3);
  expect(namesOf((await table.state(0)).players)).toEqual(['Livia', null, 'Cato', 'Gaia']);
  expect(namesOf((await table.get(0, 'export')).body.players)).toEqual(['Livia', 'Casca', 'Cato']);

  await table.post(0, 'again');
  expect(await table.state(2)).toMatchObject({ seat: 1, view: { motive: 'debt' } });
  expect((await cato.caughtUp()).at(-1).patch).toContainEqual({ op: 'replace', path: '/seat', value: 1 });
  expect(JSON.stringify((await table.get(3, 'log')).body)).not.toMatch(/motive-chosen|missed/);
});

test('the tally follows people, and one who comes back has his row again', async () => {
  const table = await party();
  await table.finish();
  await table.clear(0, 1);
  await table.post(0, 'bots', { bot: 'cunning' });
  await table.post(0, 'again');
  await table.arrive('titus');
  await table.finish();
  await table.replace(1, 'Nero');
  await table.post(0, 'again');
  await table.finish();
  const { tally } = await table.state(null);
  expect([0, 1, 2].map((game) => namesOf(finishersOf(tally, game)))).toEqual([
    ['Livia', 'Titus', 'Cato'],
    ['Livia', 'Cato', 'Casca'],
    ['Livia', 'Nero', 'Casca', 'Titus'],
  ]);
});

test('a host who leaves passes on his role, the last person stays, and a game needs two', async () => {
  const table = await party({ people: 2 });
  await table.finish();
  expect([await table.clear(0, 0), await table.clear(1, 1), await table.clear(1, 0)]).toEqual([200, 409, 404]);
  expect((await table.post(1, 'again')).body.message).toBe('The next game needs 1 more player.');
  await table.post(1, 'bots');
  await table.post(1, 'again');
  expect(await table.state(1)).toMatchObject({ seat: 0, host: 0, view: { game: 2 } });
});

test('at a full table people take the bots’ places, up to the most that can play', async () => {
  const table = await party({ people: 1, seats: 23 });
  expect((await table.post(0, 'bots')).status).toBe(409);
  for (let guest = 1; guest < 23; guest++) expect(await table.arrive('Guest')).toBe(22 + guest);
  expect(await table.arrive('Guest')).toBe(409);
  await table.clear(22, 44);
  await table.finish();
  await table.post(0, 'again');
  const { players } = await table.state(0);
  expect([players.length, players.filter(({ bot }) => bot).length]).toEqual([23, 1]);
});

test('a bot’s seat that goes to a person at a full table puts nobody out of the next game', async () => {
  const table = await party({ people: 1, seats: 2 });
  for (let guest = 1; guest < 23; guest++) await table.arrive('Guest');
  await table.post(0, 'handover', { seat: 1, to: 'person' });
  await table.finish();
  expect((await table.post(0, 'again')).body.message).toBe('A game has 23 places, so 1 player must leave first.');
  await table.clear(0, 1);
  expect((await table.post(0, 'again')).status).toBe(200);
});

test('a game that is played once takes nobody late, and lets nobody slip away', async () => {
  const table = await wound({ people: 2, seats: 3 });
  const tried = [table.post(null, 'seats', { name: 'Gaia' }), table.post(0, 'bots')];
  expect([...(await Promise.all(tried)).map(({ status }) => status), await table.clear(1, 1)]).toEqual([409, 409, 409]);
});

test('a table of format 1 gets its tally from the handovers in its log', async () => {
  const table = await party();
  await table.finish();
  await table.replace(1, 'Nero');
  await table.post(0, 'again');
  await table.finish();
  await table.replace(2, 'Otho');
  const { tally, ...stored } = await table.store.snapshot(table.id);
  const old = { ...table.store, snapshot: async () => ({ ...stored, format: 1 }) };
  expect((await readSnapshot(old, [caesar], table.id)).tally).toEqual(tally);
  expect(namesOf(finishersOf(tally, 1))).toEqual(['Livia', 'Nero', 'Cato']);
});

import { expect, test } from 'vitest';
import { caesar } from '../../src/games/caesar/game.ts';
import { DAY_MS, wound } from './wound.ts';

const NOTICE_MS = 120_000;
const hostAfter = async (table, ms) => (await table.after(ms)).host;
const back = (table, seat, successor) => table.post(seat, 'ouster', { successor });

test('the host passes his role to a person, and its powers go with it', async () => {
  const table = await wound({ people: 2, seats: 3 });
  const pass = async (by, seat) => (await table.post(by, 'host', { seat })).status;
  expect([await pass(1, 1), await pass(0, 0), await pass(0, 2), await pass(0, 7)]).toEqual([403, 409, 404, 404]);
  expect([await pass(0, 1), await pass(0, 1), await pass(1, 0)]).toEqual([200, 403, 200]);
});

test.each([
  [{}, false, NOTICE_MS],
  [{ timer: 3600 }, false, 3_600_000],
  [{}, true, 15 * 60_000],
  [{ party: true }, true, NOTICE_MS],
  [{ days: 1 }, true, 2 * DAY_MS],
  [{ days: 1 }, false, 2 * DAY_MS],
  [{ days: 7 }, false, 7 * DAY_MS],
  [{ unhurried: true }, false, 2 * DAY_MS],
])('with %o, paused %s, an absent host is voted out after %i ms', async ({ party, ...settings }, paused, ms) => {
  const table = await wound({ ...settings, game: party && caesar });
  await table.post(0, 'pause', { paused });
  await back(table, 1, 2);
  await back(table, 2, 2);
  await table.restart();
  expect([await hostAfter(table, ms - 1), await hostAfter(table, 1)]).toEqual([0, 2]);
  expect(await table.log(0, 'notice')).toContainEqual(
    expect.objectContaining({ notice: { what: 'host-changed', seat: 2, name: 'Cato', voted: true } }),
  );
});

test('it takes most of the others, each counted once, and a vote can be taken back', async () => {
  const table = await wound();
  await back(table, 1, 1);
  await back(table, 2, 1);
  await back(table, 2, null);
  await back(table, 1, 1);
  expect(await table.after(DAY_MS)).toMatchObject({ host: 0, ouster: { votes: [1] } });
  await back(table, 1, null);
  expect((await table.state(0)).ouster).toBeNull();
  expect([(await back(table, 0, 1)).status, (await back(table, null, 1)).status]).toEqual([409, 401]);
});

test('one guest cannot undo what most have agreed', async () => {
  const table = await wound({ people: 4 });
  await back(table, 1, 1);
  await back(table, 2, 1);
  expect((await back(table, 3, 3)).status).toBe(409);
  expect(await hostAfter(table, NOTICE_MS)).toBe(1);
});

test('whatever the host does stops a lone guest, and looks the same if it was secret', async () => {
  const table = await wound({ people: 2 });
  const guest = await table.watch(1);
  const unseen = [() => back(table, 0, null), () => table.act(0, 'scheme')];
  const seen = [
    () => table.say(0, 'Here'),
    () => table.say(0, 'Here', 1),
    () => table.act(0, 'step'),
    () => table.post(0, 'hurry'),
    () => table.post(0, 'pause', { paused: false }),
    () => table.post(0, 'away', { away: true }),
  ];
  for (const appear of [...unseen, ...seen]) {
    const { version } = (await back(table, 1, 1)).body;
    await table.after(NOTICE_MS - 1);
    await appear();
    expect(await table.after(NOTICE_MS)).toMatchObject({ host: 0, ouster: null });
    if (!unseen.includes(appear)) continue;
    expect((await guest.caughtUp()).at(-1)).toMatchObject({
      log: [],
      patch: [
        { path: '/ouster', value: null },
        { path: '/version', value: version + 1 },
      ],
    });
  }
});

test('an action that stops the move is answered with its own version', async () => {
  const table = await wound();
  await back(table, 1, 1);
  const { version } = (await table.act(0, 'step')).body;
  expect((await table.post(0, 'undo', { version })).status).toBe(200);
});

test('a host’s notice does not run while the server is down', async () => {
  const table = await wound({ people: 2 });
  await back(table, 1, 1);
  await table.restart(DAY_MS);
  expect([await hostAfter(table, NOTICE_MS - 1), await hostAfter(table, 1)]).toEqual([0, 1]);
});

test('a host can be voted out in the lobby, and the new one starts the game', async () => {
  const table = await wound({ people: 2, seats: 3, started: false });
  await back(table, 1, 1);
  await table.after(NOTICE_MS);
  expect([(await table.post(0, 'start')).status, (await table.post(1, 'start')).status]).toEqual([403, 200]);
});

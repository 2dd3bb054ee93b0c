import { expect, test } from 'vitest';
import { LIMITS } from '../../src/protocol/limits.ts';
import { runningApp } from '../support/app.ts';

const REPUBLIC = { game: 'republic', seats: 3, options: { designedStatesmen: false } };

test('cunning bots play on the built worker, and its hint repeats, changes nothing and can be played', async () => {
  const app = await runningApp();
  const table = await app.lobby(['Livia'], REPUBLIC);
  await table.post('start', { bot: 'cunning' }, 0);
  for (let answers = 0; answers < 3; answers++) {
    const asked = async () => (await table.state(0)).decisions.some(({ required }) => required);
    await expect.poll(asked, { timeout: 30_000 }).toBe(true);
    await table.post('pause', { paused: true }, 0);
    const before = await table.state(0);
    const { body: hint } = await table.post('hint', {}, 0);
    expect(hint.reason).toMatch(/\w/);
    expect((await table.post('hint', {}, 0)).body).toEqual(hint);
    expect(await table.state(0)).toEqual(before);
    await table.post('pause', { paused: false }, 0);
    const { decision, action } = hint;
    expect((await table.post('actions', { key: `${answers}`, decision, action }, 0)).status).toBe(200);
  }
  expect(app.logged).toEqual([]);
});

test('hints are for seated players in a game, and are limited', async () => {
  const app = await runningApp({ rateLimited: true });
  const table = await app.lobby(['Livia'], REPUBLIC);
  expect(await table.post('hint', {})).toMatchObject({
    status: 401,
    body: { message: expect.stringContaining('seated player') },
  });
  expect((await table.post('hint', { decision: 1 }, 0)).status).toBe(400);
  for (let asked = 2; asked < LIMITS.hintsPerMinute; asked++)
    expect((await table.post('hint', {}, 0)).status).toBe(409);
  expect((await table.post('hint', {}, 0)).status).toBe(429);
});

test('a seat is handed only to a bot that the game has', async () => {
  const app = await runningApp();
  const table = await app.game(['Livia', 'Titus']);
  const handTo = (bot) => table.post('handover', { seat: 1, to: 'caretaker', bot }, 0);
  expect((await handTo('wily')).body.message).toContain('not "wily"');
  await handTo('random');
  expect((await table.state(0)).players[1].bot).toBe('random');
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { caesar, startMatch } from '../../src/index.ts';
import { range } from '../../src/kernel/lists.ts';
import { runningApp } from '../support/app.ts';

const namesAt = async (table) => (await table.state()).players.map((player) => player?.name ?? null);

describe('gathering', () => {
  test('the maker is the host in seat 0, and bots take the empty seats', async () => {
    const table = await (await runningApp()).lobby(['Livia', 'Titus'], { seats: 4 });
    expect(table.seat).toBe(0);
    expect(await table.state(1)).toMatchObject({ seat: 1, host: 0, view: null, decisions: [], outcome: null });
    await table.post('start', {}, 0);
    expect((await table.state()).players.map(({ bot }) => bot)).toEqual([null, null, 'steady', 'steady']);
    await expect.poll(async () => (await table.state()).view.picked).toEqual([false, false, true, true]);
  });

  test('the host may start with fewer bots, and the seats close up', async () => {
    const app = await runningApp();
    const table = await app.lobby(['Livia', 'Titus', 'Gaia'], { seats: 23 });
    await app.send('DELETE', `${table.path}/seats/1`, undefined, table.tokens[1]);
    await table.post('start', { bots: 0 }, 0);
    expect(await namesAt(table)).toEqual(['Livia', 'Gaia']);
    expect((await table.state(2)).seat).toBe(1);
    expect((await table.state(1)).message).toBe('That token belongs to no seat at this table.');
  });

  test('a start with too few, or an unknown bot, leaves the lobby as it was', async () => {
    const table = await (await runningApp()).lobby(['Livia'], { seats: 5 });
    const before = await table.state(0);
    expect((await table.post('start', { bots: 0 }, 0)).body.message).toContain('2 to 23 seats, not 1');
    expect((await table.post('start', { bot: 'wily' }, 0)).body.message).toContain('not "wily"');
    expect(await table.state(0)).toEqual(before);
  });

  test('a rush for the last seats fills each once', async () => {
    const table = await (await runningApp()).lobby(['Livia'], { seats: 3 });
    const answers = await Promise.all(range(5).map(() => table.post('seats', { name: 'livia' })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 409, 409, 409]);
    expect(await namesAt(table)).toEqual(['Livia', 'livia II', 'livia III']);
  });

  test('a code finds its table however it is typed', async () => {
    const app = await runningApp();
    const { table, code } = await app.lobby(['Livia', 'Titus']);
    const typed = `${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase();
    expect((await app.send('GET', `/codes/${typed}`)).body).toEqual({ table });
    expect((await app.send('GET', '/codes/AAAAAA')).status).toBe(404);
  });

  test('a token is in neither the database nor anyone’s state', async () => {
    const app = await runningApp();
    const table = await app.game(['Livia', 'Titus']);
    const stored = readdirSync(app.folder)
      .map((name) => readFileSync(join(app.folder, name), 'latin1'))
      .join();
    expect(stored).toContain('Livia');
    for (const token of table.tokens) expect(stored).not.toContain(token);
    expect(JSON.stringify(await table.state(0))).not.toMatch(/token|hash/i);
  });
});

describe('playing', () => {
  test('view and decisions are exactly the library’s', async () => {
    const table = await (await runningApp()).game(['Livia', 'Titus', 'Gaia']);
    const match = startMatch(caesar, { seats: 3 });
    await table.pick(1, 2);
    match.act(1, { type: 'pick', step: 2 });
    for (const seat of range(3)) {
      const { view, decisions } = await table.state(seat);
      expect({ view, decisions }).toEqual({ view: match.view(seat), decisions: match.decisions(seat) });
    }
    const { view, decisions } = await table.state();
    expect({ view, decisions }).toEqual({ view: match.view(null), decisions: [] });
  });

  test('23 simultaneous picks all count', async () => {
    const table = await (await runningApp()).game(range(23).map((seat) => `Senator ${seat}`));
    const answers = await Promise.all(range(23).map((seat) => table.pick(seat, seat % 3, 'the same key')));
    expect(new Set(answers.map(({ body }) => body.version)).size).toBe(23);
    expect((await table.state()).view.spaces).toEqual(range(23).map((seat) => 1 + (seat % 3)));
  });

  test.each(['k', '', '\u0000\ud800', 'k'.repeat(5000)])(
    'a resent pick counts once, even a round later (%#)',
    async (key) => {
      const table = await (await runningApp()).game(['Livia', 'Titus']);
      const request = { key, decision: (await table.state(0)).decisions[0].id, action: { type: 'pick', step: 2 } };
      const [first, second] = await Promise.all([table.post('actions', request, 0), table.post('actions', request, 0)]);
      expect(second.body).toEqual(first.body);
      await table.pick(1, 0);
      const before = await table.state(0);
      expect(await table.post('actions', request, 0)).toMatchObject({ status: 200, body: first.body });
      expect(await table.state(0)).toEqual(before);
    },
  );

  test('playing again keeps the tally, and a pick meant for the last game is stale', async () => {
    const table = await (await runningApp()).game(['Livia', 'Titus']);
    const late = { key: 'late', decision: (await table.state(0)).decisions[0].id, action: { type: 'pick', step: 0 } };
    await table.pick(0, 1);
    await table.pick(1, 1);
    expect((await table.state()).outcome).toEqual({ ending: 'guards', winners: [] });
    await table.post('again', {}, 0);
    expect(await table.state()).toMatchObject({ outcome: null, view: { game: 2 }, results: [{ ending: 'guards' }] });
    expect((await table.post('actions', late, 0)).status).toBe(409);
  });

  test('the host moves on with a legal pick for a leaver, once', async () => {
    const table = await (await runningApp()).game(['Livia', 'Titus']);
    await table.pick(0, 0);
    const wait = (await table.state()).wait.id;
    expect((await table.post('move-on', { wait }, 0)).status).toBe(200);
    expect((await table.post('move-on', { wait }, 0)).status).toBe(409);
    const { view, playedFor } = await table.state(1);
    expect(view).toMatchObject({ round: 2, lastPicks: [0, expect.toBeOneOf([0, 1, 2])] });
    expect(playedFor).toEqual([1]);
  });

  test('the events show a seat its own motive and nobody else’s', async () => {
    const app = await runningApp();
    const table = await app.game(['Livia', 'Titus']);
    await table.post('actions', { key: 'm', decision: 'motive', action: { type: 'motive', motive: 'debt' } }, 1);
    await table.pick(1, 2);
    const eventsOf = async (seat) =>
      (await app.send('GET', `${table.path}/events`, undefined, table.tokens[seat])).body;
    expect((await eventsOf(1)).events.map(({ type }) => type)).toEqual(['motive-chosen', 'picked']);
    for (const other of [0, null])
      expect(await eventsOf(other)).toEqual({ events: [{ type: 'picked', seat: 1 }], next: null });
  });

  test('when the rules throw, the table goes back to its last commit and lives on', async () => {
    const apply = (state, seat, action, play) => {
      caesar.apply(state, seat, action, play);
      if (action.step === 2) throw new Error('a secret detail');
    };
    const app = await runningApp({ games: [{ ...caesar, apply }] });
    const table = await app.game(['Livia', 'Titus']);
    const before = await table.state(0);
    expect(await table.pick(0, 2)).toMatchObject({
      status: 500,
      body: { message: expect.not.stringContaining('secret') },
    });
    expect(app.logged.join()).toContain('a secret detail');
    expect(await table.state(0)).toEqual(before);
    expect((await table.pick(0, 1)).status).toBe(200);
  });
});

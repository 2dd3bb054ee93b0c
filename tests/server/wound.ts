import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';
import { republic } from '../../src/games/republic/game.ts';
import { createApp } from '../../src/server/app.ts';
import { openSqlite } from '../../src/store/sqlite/open.ts';
import { serveThroughJumps, spareTurns } from '../support/serving.ts';
import { toyGame } from '../tables/toy.ts';

export const DAY_MS = 24 * 60 * 60_000;
export const BEAT_MS = 900;
const NAMES = ['Livia', 'Titus', 'Cato', 'Julia'];

/** The Republic, beginning at a position that was set out by hand. */
export const stagedAt = ({ state }) => ({ ...republic, setup: () => structuredClone(state) });

/** A table behind the server's routes, on a clock that the test winds. People take the first seats, and bots the rest. */
export async function wound({ game = toyGame(), people = 3, seats = people, started = true, ...settings } = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], now: Date.UTC(2030, 2, 15) });
  const store = await openSqlite(':memory:');
  const wasUp = serveThroughJumps(store);
  const logged = [];
  let app;
  async function boot() {
    app = await createApp({
      store: { ...store, async close() {} },
      games: [game],
      webRoot: join(import.meta.dirname, '../../dist/web'),
      rateLimited: false,
      botPauseMs: BEAT_MS,
      logStream: { write: (line) => logged.push(line) },
    });
    await app.listen({ port: 0, host: '127.0.0.1' });
  }
  await boot();
  onTestFinished(async () => {
    await app.close();
    await store.close();
    vi.useRealTimers();
    expect(logged.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
  });

  async function send(method, url, payload, token) {
    const answer = await app.inject({
      method,
      url,
      payload,
      headers: token ? { authorization: `Bearer ${token}` } : {},
    });
    return { status: answer.statusCode, headers: answer.headers, text: answer.body, body: answer.json() };
  }
  const { body: opened } = await send('POST', '/api/tables', { game: game.id, seats, name: NAMES[0], ...settings });
  const path = `/api/tables/${opened.table}`;
  const tokens = [opened.token];
  const post = (seat, route, body = {}) => send('POST', `${path}/${route}`, body, tokens[seat]);
  const get = (seat, route = '') => send('GET', route ? `${path}/${route}` : path, undefined, tokens[seat]);
  const state = async (seat) => (await get(seat)).body;
  for (const name of NAMES.slice(1, people)) tokens.push((await post(null, 'seats', { name })).body.token);
  if (started) await post(0, 'start');

  /** Whatever has been set off reaches the disk: a change waits its turn, even one that is refused. */
  const settled = () => spareTurns().then(() => post(null, 'hurry'));
  let keys = 0;
  return {
    id: opened.table,
    code: opened.code,
    store,
    tokens,
    post,
    get,
    state,
    clear: async (by, seat) => (await send('DELETE', `${path}/seats/${seat}`, undefined, tokens[by])).status,
    log: async (seat, type) => (await get(seat, 'log')).body.items.filter((item) => item.type === type),
    say: (seat, text, to = null) => post(seat, 'messages', { key: `${keys++}`, text, to }),
    /** With the decision's fallback, unless an answer is given. */
    async act(seat, type, answer, key = `${keys++}`) {
      const { id, fallback } = (await state(seat)).decisions.find((open) => open.type === type);
      return post(seat, 'actions', { key, decision: id, action: answer ? { type, ...answer } : fallback });
    },
    /** The host hands the seat to a person, who sits down. From then on the seat's requests are his. */
    async replace(seat, name, host = 0) {
      const { invitation, pending } = (await post(host, 'handover', { seat, to: 'person' })).body;
      if (pending) await post(seat, 'consent', { seat, agree: true });
      tokens[seat] = (await post(null, 'seats', { name, invitation })).body.token;
    },
    /** `received` is what came after the first state. */
    async watch(seat) {
      const socket = new WebSocket(`ws://127.0.0.1:${app.server.address().port}${path}/live`);
      await once(socket, 'open');
      socket.send(JSON.stringify({ type: 'hello', token: tokens[seat] }));
      await once(socket, 'message');
      const received = [];
      socket.on('message', (data) => received.push(JSON.parse(data)));
      async function caughtUp() {
        socket.ping();
        await once(socket, 'pong');
        return received;
      }
      return { received, caughtUp, heard: () => once(socket, 'message') };
    },
    /** Lets time pass, and returns what a spectator then sees. */
    async after(ms) {
      await vi.advanceTimersByTimeAsync(ms);
      await settled();
      return state(null);
    },
    async restart(downMs = 0) {
      await wasUp();
      await app.close();
      await vi.advanceTimersByTimeAsync(downMs);
      await boot();
      // The server takes up its tables just after it has begun to listen.
      await new Promise(setImmediate);
    },
  };
}

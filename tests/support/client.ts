import { once } from 'node:events';
import { applyPatch } from 'rfc6902';
import WebSocket from 'ws';

/** Talks to a server as a script would. Every call resolves to `{ status, body }`. */
export function clientOf(url) {
  async function send(method, path, body, token) {
    const headers = {
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    const response = await fetch(`${url}/api${path}`, { method, headers, body: text });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }
  const post = (path, body, token) => send('POST', path, body, token);

  /** A table with these people seated. */
  async function lobby(names, settings = {}) {
    const { body: opened } = await post('/tables', {
      game: 'caesar',
      seats: names.length,
      name: names[0],
      ...settings,
    });
    const tokens = [opened.token];
    for (const name of names.slice(1)) tokens.push((await post(`/tables/${opened.table}/seats`, { name })).body.token);
    return { ...opened, ...tableAt({ table: opened.table, tokens }) };
  }

  /** A table that exists already, with its people's tokens by seat. */
  function tableAt({ table, tokens }) {
    const path = `/tables/${table}`;
    const state = async (seat) => (await send('GET', path, undefined, tokens[seat])).body;
    let keys = 0;
    return {
      path,
      tokens,
      state,
      post: (route, body, seat) => post(`${path}/${route}`, body, tokens[seat]),
      get: (route, seat) => send('GET', `${path}/${route}`, undefined, tokens[seat]),
      /** A socket that has been sent its first state. */
      async watch(seat) {
        const watcher = await socket(path);
        watcher.send({ type: 'hello', token: tokens[seat] });
        await watcher.heard();
        return watcher;
      },
      async pick(seat, step, key = `key ${keys++}`) {
        const decision = (await state(seat)).decisions[0].id;
        return post(`${path}/actions`, { key, decision, action: { type: 'pick', step } }, tokens[seat]);
      },
    };
  }

  async function game(names, settings) {
    const table = await lobby(names, settings);
    await table.post('start', {}, 0);
    return table;
  }

  async function socket(path) {
    const ws = new WebSocket(`${url.replace('http', 'ws')}/api${path}/live`);
    const received = [];
    const log = [];
    let state;
    ws.on('message', (data) => {
      received.push(JSON.parse(data));
      const message = JSON.parse(data);
      if (message.type === 'state') state = message.state;
      if (message.type !== 'patch') return;
      applyPatch(state, message.patch);
      log.push(...message.log);
    });
    // An error is always followed by the close.
    const closed = new Promise((resolve) => ws.on('error', () => {}).on('close', resolve));
    await once(ws, 'open');
    return {
      received,
      log,
      /** As any JSON Patch library makes it. */
      get state() {
        return state;
      },
      closed,
      heard: () => once(ws, 'message'),
      send: (message) => ws.send(typeof message === 'string' ? message : JSON.stringify(message)),
    };
  }

  return { send, post, lobby, game, tableAt, socket };
}

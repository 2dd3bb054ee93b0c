import { randomUUID } from 'node:crypto';

import { get, post } from './hosts.js';
import { Party } from './party.js';
import { SEATS } from './rules.js';
import { LightSocket } from './socket.js';

const routes = new Map();

function routeTo(path) {
  const steps = path
    .split('/')
    .slice(1)
    .map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  return routes.set(path, { key: steps.pop(), steps }).get(path);
}

/** In place and unchecked, as one process has to keep up with 5,000 seats. */
function apply(state, { op, path, value }) {
  const { steps, key } = routes.get(path) ?? routeTo(path);
  let parent = state;
  for (const step of steps) parent = parent[step];
  if (Array.isArray(parent) && op === 'add') parent.splice(key, 0, value);
  else if (Array.isArray(parent) && op === 'remove') parent.splice(key, 1);
  else parent[key] = value;
}

/** Five people at a table of Kill Caesar on Ides, sending what a browser sends. */
export class IdesTable extends Party {
  static async open(url) {
    const host = await post(`${url}/api/tables`, { game: 'caesar', seats: SEATS, name: 'Senator' });
    const address = `${url}/api/tables/${host.table}`;
    const tokens = [host.token];
    while (tokens.length < SEATS) tokens.push((await post(`${address}/seats`, { name: 'Senator' })).token);
    await post(`${address}/start`, {}, host.token);
    return IdesTable.resume(address, tokens);
  }

  static async resume(address, tokens) {
    const table = Object.assign(new IdesTable(), { address, tokens });
    table.seats = tokens.map((token) => table.#connect(token));
    await table.until(() => table.seats.every(({ view }) => view));
    return table;
  }

  sendPick(seat, step) {
    const { socket, state } = this.seats[seat];
    const decision = state.decisions.find(({ type }) => type === 'pick').id;
    const action = { type: 'pick', step };
    this.unanswered++;
    socket.send({ type: 'act', key: randomUUID(), decision, action, seen: state.version });
  }

  sendAgain() {
    return post(`${this.address}/again`, {}, this.tokens[0]);
  }

  /** A new socket, the whole state, and the log of the last `missed` versions. */
  async reconnect(seat, missed) {
    this.seats[seat].close();
    this.seats[seat] = this.#connect(this.tokens[seat]);
    await this.until(() => this.seats[seat].view);
    await get(`${this.address}/log?after=${this.seats[seat].version - missed}`, this.tokens[seat]);
  }

  #connect(token) {
    const socket = new LightSocket(`${this.address}/live`, {
      opened: () => socket.send({ type: 'hello', token }),
      heard: (message) => this.#hear(seat, message),
    });
    const seat = { socket, close: () => socket.close() };
    return seat;
  }

  #hear(seat, message) {
    if (message.type === 'refused') throw new Error(message.message);
    if (message.type === 'done') this.unanswered--;
    if (message.type === 'state') seat.state = message.state;
    if (message.type === 'patch') for (const operation of message.patch) apply(seat.state, operation);
    seat.view = seat.state.view;
    seat.version = seat.state.version;
    this.heard();
  }
}

import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import { InvalidInput } from '../kernel/errors.ts';
import { parse } from '../kernel/parse.ts';
import type { ServerMessage } from '../protocol/answers.ts';
import { HEARTBEAT_MS } from '../protocol/limits.ts';
import { type ClientMessage, clientMessage, sayRequest } from '../protocol/requests.ts';
import type { Token } from '../tables/access.ts';
import type { Table } from '../tables/table.ts';
import type { Tables } from '../tables/tables.ts';
import { explain } from './failures.ts';
import type { RateLimits } from './rate-limits.ts';
import { readJson } from './read-json.ts';
import type { AtTable } from './table-routes.ts';

/** A client this far behind is dropped. It gets the present state when it reconnects. */
const BACKLOG_BYTES = 1024 * 1024;
const POLICY_VIOLATION = 1008;

export function addLiveRoute(api: FastifyInstance, tables: Tables, limits: RateLimits): void {
  api.get<AtTable>('/tables/:table/live', { websocket: true }, (socket, request) => {
    new Connection(socket, request, tables, limits).listen();
  });
}

/** One socket. Its token comes in the first message, since an address ends up in logs. */
class Connection {
  #watching: { table: Table; token: Token; stop(): void } | null = null;
  #inbox: Promise<void> = Promise.resolve();
  #answered = true;

  constructor(
    private readonly socket: WebSocket,
    private readonly request: FastifyRequest<AtTable>,
    private readonly tables: Tables,
    private readonly limits: RateLimits,
  ) {}

  listen(): void {
    const heart = setInterval(() => this.#beat(), HEARTBEAT_MS);
    this.socket.on('pong', () => {
      this.#answered = true;
    });
    this.socket.on('message', (data) => {
      this.#inbox = this.#inbox.then(() => this.#receive(data.toString())).catch((error) => this.#refuse(error));
    });
    this.socket.on('close', () => {
      clearInterval(heart);
      this.#watching?.stop();
    });
  }

  get #open(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  async #receive(text: string): Promise<void> {
    if (!this.#open) return;
    await this.limits.requests(this.request);
    const message = parse(clientMessage, readJson(text), 'The message');
    await (message.type === 'hello' ? this.#greet(message.token ?? null) : this.#serve(message));
  }

  async #greet(token: Token): Promise<void> {
    const table = await this.tables.get(this.request.params.table);
    if (!this.#open) return;
    this.#watching?.stop();
    const stop = table.watch({
      token,
      show: (update) => this.#send({ ...update, now: Date.now() }),
      dismiss: (error) => this.#refuse(error),
    });
    this.#watching = { table, token, stop };
  }

  async #serve(request: Exclude<ClientMessage, { type: 'hello' }>): Promise<void> {
    if (!this.#watching) throw new InvalidInput('The first message must be a "hello".');
    const { table, token } = this.#watching;
    const { key } = request;
    const { type: _, ...body } = request;
    try {
      const version = await (request.type === 'act'
        ? table.act(token, request)
        : table.say(token, parse(sayRequest, body, 'The message')));
      this.#send({ type: 'done', key, version });
    } catch (error) {
      this.#send({ type: 'refused', key, ...explain(error, this.request.log) });
    }
  }

  #refuse(error: unknown): void {
    this.#send({ type: 'refused', ...explain(error, this.request.log) });
    this.socket.close(POLICY_VIOLATION);
  }

  #send(message: ServerMessage): void {
    if (this.socket.bufferedAmount > BACKLOG_BYTES) this.socket.terminate();
    else this.socket.send(JSON.stringify(message));
  }

  // The ping finds dead clients. A page cannot see pings, so it gets a message by which to find a dead server.
  #beat(): void {
    if (!this.#answered) {
      this.socket.terminate();
      return;
    }
    this.#answered = false;
    // A socket that has not said hello by the next beat is dropped like a dead one.
    if (!this.#watching) return;
    this.socket.ping();
    this.#send({ type: 'heartbeat' });
  }
}

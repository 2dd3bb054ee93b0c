import ReconnectingSocket from 'partysocket/ws';
import type { Action } from '../../kernel/decision.ts';
import type { LogPage, ServerMessage } from '../../protocol/answers.ts';
import { HEARTBEAT_MS } from '../../protocol/limits.ts';
import { api, Refused, tablePath } from '../api.ts';
import { type Known, Replica } from './replica.ts';

/** The socket is down, or the server cannot store what it is sent. */
export type Trouble = 'lost' | 'unsaved';

export interface Listener {
  /** `clockSkew` is the server's time less this device's. */
  show(known: Known, clockSkew: number): void;
  troubled(trouble: Trouble | null): void;
  /** The table or the token is no good, and the connection has ended. */
  shutOut(refusal: Refused): void;
}

interface Unanswered {
  key: string;
  message: string;
  resolve(): void;
  reject(refusal: Refused): void;
}

/** The server cannot store anything for now. It may have stored the request even so. */
const UNAVAILABLE = 503;
const RETRY_MS = 1000;

/**
 * A socket to one table that mends itself. Requests are resent until answered; their keys make them count once. They go
 * one at a time, or a pick that was resent could overtake the one that replaced it.
 */
export class Connection {
  readonly #socket: ReconnectingSocket;
  readonly #unanswered: Unanswered[] = [];
  readonly #ending = new AbortController();
  readonly #replica: Replica;
  #watchdog: number | undefined;
  #retry: number | undefined;
  #clockSkew = 0;
  #awaitingState = false;

  constructor(
    table: string,
    private readonly token: string | null,
    private readonly listener: Listener,
  ) {
    this.#replica = new Replica(
      (after) => api.get<LogPage>(tablePath(table, `/log?after=${after}`), token),
      (known) => listener.show(known, this.#clockSkew),
    );
    const address = `${location.origin.replace(/^http/, 'ws')}/api${tablePath(table, '/live')}`;
    const socket = new ReconnectingSocket(address, [], {
      minReconnectionDelay: 500,
      maxReconnectionDelay: 3000,
      maxEnqueuedMessages: 0,
    });
    this.#socket = socket;
    socket.onopen = () => {
      this.resync();
      this.#sendOldest();
      this.#expectWord();
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => listener.troubled('lost');

    // A phone that was locked or changed networks may hold a socket that is dead and does not know it.
    const wake = () => document.visibilityState === 'visible' && socket.reconnect();
    document.addEventListener('visibilitychange', wake, { signal: this.#ending.signal });
    window.addEventListener('online', wake, { signal: this.#ending.signal });
  }

  act(decision: string, action: Action): Promise<void> {
    return this.#request({ type: 'act', decision, action, seen: this.#replica.version });
  }

  say(text: string, to: number | null): Promise<void> {
    return this.#request({ type: 'say', text, to });
  }

  /** Asks for the whole state. */
  resync(): void {
    this.#awaitingState = true;
    this.#socket.send(JSON.stringify({ type: 'hello', token: this.token }));
  }

  close(): void {
    this.#ending.abort();
    this.#replica.close();
    clearTimeout(this.#watchdog);
    clearTimeout(this.#retry);
    this.#socket.onclose = null;
    this.#socket.close();
  }

  #request(body: object): Promise<void> {
    // crypto.randomUUID does not exist over plain HTTP.
    const key = crypto.getRandomValues(new Uint32Array(3)).join('-');
    const message = JSON.stringify({ ...body, key });
    return new Promise((resolve, reject) => {
      this.#unanswered.push({ key, message, resolve, reject });
      if (this.#unanswered.length === 1) this.#sendOldest();
    });
  }

  #sendOldest(): void {
    clearTimeout(this.#retry);
    const [oldest] = this.#unanswered;
    if (oldest) this.#socket.send(oldest.message);
  }

  #receive(message: ServerMessage): void {
    this.#expectWord();
    if (message.type === 'heartbeat') return;
    if (message.type === 'state' || message.type === 'patch') {
      this.#clockSkew = message.now - Date.now();
      if (message.type === 'state') {
        this.#awaitingState = false;
        this.listener.troubled(null);
      }
      if (!this.#awaitingState && !this.#replica.take(message)) this.resync();
    } else if (message.key !== undefined) {
      this.#settle(message);
    } else if (message.type === 'refused' && [401, 404].includes(message.status)) {
      this.close();
      this.listener.shutOut(new Refused(message.status, message.message));
    }
  }

  #settle(answer: Extract<ServerMessage, { type: 'done' | 'refused' }>): void {
    const [request] = this.#unanswered;
    if (!request || request.key !== answer.key) return;
    const unavailable = answer.type === 'refused' && answer.status === UNAVAILABLE;
    this.listener.troubled(unavailable ? 'unsaved' : null);
    if (unavailable) {
      this.#retry = window.setTimeout(() => this.#sendOldest(), RETRY_MS);
      return;
    }
    this.#unanswered.shift();
    if (answer.type === 'done') request.resolve();
    else request.reject(new Refused(answer.status, answer.message));
    this.#sendOldest();
  }

  #expectWord(): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = window.setTimeout(() => this.#socket.reconnect(), HEARTBEAT_MS * 1.5);
  }
}

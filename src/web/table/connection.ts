import ReconnectingSocket from 'partysocket/ws';
import type { Action } from '../../kernel/decision.ts';
import type { ServerMessage, TableState } from '../../protocol/answers.ts';
import { HEARTBEAT_MS } from '../../protocol/limits.ts';
import { Refused, tablePath } from '../api.ts';

export interface Listener {
  /** `clockSkew` is the server's time less this device's. */
  state(state: TableState, clockSkew: number): void;
  lost(): void;
  /** The table or the token is no good, and the connection has ended. */
  shutOut(refusal: Refused): void;
}

interface Unanswered {
  message: string;
  resolve(): void;
  reject(refusal: Refused): void;
}

/** A socket to one table that mends itself. Actions are resent until answered; their keys make them count once. */
export class Connection {
  readonly #socket: ReconnectingSocket;
  readonly #unanswered = new Map<string, Unanswered>();
  readonly #ending = new AbortController();
  #watchdog: number | undefined;

  constructor(
    table: string,
    token: string | null,
    private readonly listener: Listener,
  ) {
    const address = `${location.origin.replace(/^http/, 'ws')}/api${tablePath(table, '/live')}`;
    const socket = new ReconnectingSocket(address, [], {
      minReconnectionDelay: 500,
      maxReconnectionDelay: 3000,
      maxEnqueuedMessages: 0,
    });
    this.#socket = socket;
    socket.onopen = () => {
      socket.send(JSON.stringify({ type: 'hello', token }));
      for (const { message } of this.#unanswered.values()) socket.send(message);
      this.#expectWord();
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => listener.lost();

    // A phone that was locked or changed networks may hold a socket that is dead and does not know it.
    const wake = () => document.visibilityState === 'visible' && socket.reconnect();
    document.addEventListener('visibilitychange', wake, { signal: this.#ending.signal });
    window.addEventListener('online', wake, { signal: this.#ending.signal });
  }

  act(decision: string, action: Action): Promise<void> {
    // crypto.randomUUID does not exist over plain HTTP.
    const key = crypto.getRandomValues(new Uint32Array(3)).join('-');
    const message = JSON.stringify({ type: 'act', key, decision, action });
    return new Promise((resolve, reject) => {
      this.#unanswered.set(key, { message, resolve, reject });
      this.#socket.send(message);
    });
  }

  close(): void {
    this.#ending.abort();
    clearTimeout(this.#watchdog);
    this.#socket.onclose = null;
    this.#socket.close();
  }

  #receive(message: ServerMessage): void {
    this.#expectWord();
    if (message.type === 'heartbeat') return;
    if (message.type === 'state') {
      this.listener.state(message.state, message.now - Date.now());
    } else if (message.key !== undefined) {
      const action = this.#unanswered.get(message.key);
      this.#unanswered.delete(message.key);
      if (message.type === 'done') action?.resolve();
      else action?.reject(new Refused(message.status, message.message));
    } else if (message.type === 'refused' && [401, 404].includes(message.status)) {
      this.close();
      this.listener.shutOut(new Refused(message.status, message.message));
    }
  }

  #expectWord(): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = window.setTimeout(() => this.#socket.reconnect(), HEARTBEAT_MS * 1.5);
  }
}

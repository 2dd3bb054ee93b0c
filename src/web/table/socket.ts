import ReconnectingSocket from 'partysocket/ws';
import type { ServerMessage } from '../../protocol/answers.ts';
import { HEARTBEAT_MS } from '../../protocol/limits.ts';
import { tablePath } from '../api.ts';

/** For a handshake, and for the question before it. A poor mobile link can need many seconds. */
const PATIENCE_MS = 20_000;
const ASK_AGAIN_MS = 1000;

interface Handlers {
  opened(): void;
  received(message: ServerMessage): void;
  lost(): void;
}

/** A socket to one table that mends itself. What is sent while it is down is dropped. */
export class TableSocket {
  readonly #socket: ReconnectingSocket;
  readonly #ending = new AbortController();
  #asking: AbortController | null = null;
  #watchdog: number | undefined;
  #everLost = false;

  constructor(table: string, { opened, received, lost }: Handlers) {
    const address = `${location.origin.replace(/^http/, 'ws')}/api${tablePath(table, '/live')}`;
    const socket = new ReconnectingSocket(() => this.#untilServerIsBack().then(() => address), [], {
      minReconnectionDelay: 500,
      maxReconnectionDelay: 3000,
      connectionTimeout: PATIENCE_MS,
      maxEnqueuedMessages: 0,
    });
    this.#socket = socket;
    socket.onopen = () => {
      this.#expectWord();
      opened();
    };
    socket.onmessage = ({ data }) => {
      this.#expectWord();
      received(JSON.parse(data));
    };
    socket.onclose = () => {
      this.#everLost = true;
      clearTimeout(this.#watchdog);
      lost();
    };

    // A phone that was locked or changed networks may hold a socket that is dead and does not know it.
    const wake = () => {
      if (document.visibilityState !== 'visible') return;
      this.#asking?.abort();
      socket.reconnect();
    };
    document.addEventListener('visibilitychange', wake, { signal: this.#ending.signal });
    window.addEventListener('online', wake, { signal: this.#ending.signal });
  }

  send(message: object): void {
    this.#socket.send(JSON.stringify(message));
  }

  close(): void {
    this.#ending.abort();
    this.#asking?.abort();
    clearTimeout(this.#watchdog);
    this.#socket.onclose = null;
    this.#socket.close();
  }

  /** Firefox delays each socket after one that failed, by up to a minute. So none is tried while it would fail. */
  async #untilServerIsBack(): Promise<void> {
    while (this.#everLost && !this.#ending.signal.aborted && !(await this.#serverAnswers())) {
      await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
    }
  }

  /** A refusal in JSON is the server's own and not its proxy's, and a server in poor health still takes sockets. */
  async #serverAnswers(): Promise<boolean> {
    const asking = new AbortController();
    this.#asking = asking;
    const limit = setTimeout(() => asking.abort(), PATIENCE_MS);
    const answer = await fetch(`${location.origin}/api/health`, { signal: asking.signal }).catch(() => null);
    clearTimeout(limit);
    return !!answer && (answer.ok || !!answer.headers.get('content-type')?.startsWith('application/json'));
  }

  #expectWord(): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = window.setTimeout(() => this.#socket.reconnect(), HEARTBEAT_MS * 1.5);
  }
}

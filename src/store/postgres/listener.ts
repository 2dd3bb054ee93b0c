import type pg from 'pg';
import type { Follower } from '../store.ts';
import { connectClient } from './client.ts';

/** A notice on it is a table's id, and after a space its new revision, unless it was deleted. */
export const CHANNEL = 'ides';
const RECONNECT_MS = 500;
/** A connection that only listens would never find out that it is dead. */
const PING_MS = 10_000;

/** Keeps one connection listening, for as long as it takes. */
export class Listener {
  readonly followers = new Set<Follower>();
  #client: pg.Client | null = null;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(
    private readonly url: string,
    private readonly config: pg.ClientConfig,
  ) {}

  /** Resolves after the first attempt, however that ends. */
  async listen(): Promise<void> {
    const found = await connectClient(this.url, this.config).catch(() => null);
    if (this.#closed) return found?.client.end();
    if (!found) return this.#listenLater();
    const { client } = found;
    this.#client = client;
    const lose = () => this.#lose(client);
    client.on('error', lose).on('notification', ({ payload = '' }) => this.#hear(payload));
    try {
      await client.query(`listen ${CHANNEL}`);
    } catch {
      return lose();
    }
    if (this.#client !== client) return;
    this.#timer = setInterval(() => client.query('select').catch(lose), PING_MS);
    for (const follower of this.followers) follower.reconnected();
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#hangUp();
  }

  async #hangUp(): Promise<void> {
    const client = this.#client;
    this.#client = null;
    clearTimeout(this.#timer);
    await client?.end();
  }

  #hear(payload: string): void {
    const [table = '', revision] = payload.split(' ');
    for (const follower of this.followers) follower.changed(table, revision ? Number(revision) : null);
  }

  #lose(client: pg.Client): void {
    if (this.#client !== client) return;
    void this.#hangUp();
    this.#listenLater();
  }

  #listenLater(): void {
    this.#timer = setTimeout(() => this.listen(), RECONNECT_MS);
  }
}

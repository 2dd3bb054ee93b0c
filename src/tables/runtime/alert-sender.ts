import { setMaxListeners } from 'node:events';
import type { Delivery } from '../alerts/deliver.ts';
import { type Outgoing, outgoing, settle } from '../alerts/outbox.ts';
import type { Draft } from '../model/draft.ts';
import type { Snapshot } from '../model/snapshot.ts';
import { CLAIM_RETRY_MS } from './claims.ts';
import type { TablesConfig } from './context.ts';
import { Alarm } from './timers.ts';

export const RECORD_RETRY_MS = 5000;

interface SendingTable {
  change(command: (draft: Draft) => void): Promise<void>;
  /** False while another process may be sending. */
  claim(): Promise<boolean>;
}

/** Delivers one table's alerts, one at a time on each channel. It sends outside the table's queue, so play never waits. */
export class AlertSender {
  /** The channels that are being sent to, each with a timer if its result has yet to reach the disk. */
  readonly #busy = new Map<string, NodeJS.Timeout | null>();
  readonly #closing = new AbortController();
  readonly #attempts = new Set<Promise<void>>();
  readonly #alarm = new Alarm(() => this.#wake());
  #finishing = false;

  constructor(
    private readonly config: TablesConfig,
    private readonly title: string,
    private snapshot: Snapshot,
    private readonly table: SendingTable,
  ) {
    // Every channel of every seat can be listening for the close at once.
    setMaxListeners(0, this.#closing.signal);
    this.#setAlarm();
  }

  get idle(): boolean {
    return this.#busy.size === 0;
  }

  follow(snapshot: Snapshot): void {
    this.snapshot = snapshot;
    this.#setAlarm();
  }

  sleep(): void {
    this.#alarm.set(null);
  }

  /** Sends nothing more, and waits for what is on its way. */
  finish(): Promise<unknown> {
    this.#finishing = true;
    this.#alarm.close();
    return Promise.all(this.#attempts);
  }

  /** What was on its way stays in the outbox, and is sent again after a restart. */
  close(): void {
    void this.finish();
    this.#closing.abort();
    for (const timer of this.#busy.values()) clearTimeout(timer ?? undefined);
  }

  get #closed(): boolean {
    return this.#closing.signal.aborted;
  }

  #waiting(): Outgoing[] {
    return outgoing(this.snapshot).filter((one) => !this.#busy.has(keyOf(one)));
  }

  #setAlarm(): void {
    const times = this.#waiting().map(({ dueAt }) => dueAt);
    this.#alarm.set(times.length > 0 ? Math.min(...times) : null);
  }

  async #wake(): Promise<void> {
    try {
      if (!(await this.table.claim())) this.#alarm.set(Date.now() + CLAIM_RETRY_MS);
      else if (!this.#finishing) this.#sendWhatIsDue();
    } catch (error) {
      this.config.report(error);
      this.#alarm.set(Date.now() + RECORD_RETRY_MS);
    }
  }

  #sendWhatIsDue(): void {
    for (const one of this.#waiting()) {
      if (one.dueAt > Date.now() || this.#busy.has(keyOf(one))) continue;
      this.#busy.set(keyOf(one), null);
      const attempt = this.#send(one).then((delivery) => this.#record(one, delivery));
      this.#attempts.add(attempt);
      void attempt.then(() => this.#attempts.delete(attempt));
    }
    this.#setAlarm();
  }

  async #send({ occupant, channel, alert }: Outgoing): Promise<Delivery> {
    const message = { reason: alert.reason, table: this.snapshot.id, title: this.title, name: occupant.name };
    try {
      const delivery = await this.config.transport?.send(channel.address, message, this.#closing.signal);
      if (delivery) return delivery;
    } catch (error) {
      // Only its name, since the error itself might quote the address.
      const kind = error instanceof Error ? error.name : typeof error;
      this.config.report(new Error(`An alert of table ${message.table} could not be made (${kind}).`));
    }
    return { result: 'refused', why: 'This server could not send the alert.' };
  }

  /** The channel stays busy until the result is on disk, so a full disk does not send an alert over and over. */
  async #record(sent: Outgoing, delivery: Delivery): Promise<void> {
    if (this.#closed) return;
    try {
      await this.table.change((draft) => settle(draft, sent, delivery));
      this.#busy.delete(keyOf(sent));
      this.#setAlarm();
    } catch (error) {
      this.config.report(error);
      if (this.#closed) return;
      const retry = setTimeout(() => this.#record(sent, delivery), RECORD_RETRY_MS);
      this.#busy.set(keyOf(sent), retry);
    }
  }
}

function keyOf({ occupant, channel }: Outgoing): string {
  return `${occupant.id} ${channel.id}`;
}

import { setMaxListeners } from 'node:events';
import type { Draft } from '../draft.ts';
import type { Hosting } from '../hosting.ts';
import type { Snapshot } from '../snapshot.ts';
import { type Outgoing, outgoing, settle } from './outbox.ts';
import type { Delivery } from './shapes.ts';

export const RECORD_RETRY_MS = 5000;

/** Delivers one table's alerts, one at a time on each channel. It sends outside the table's queue, so play never waits. */
export class Courier {
  /** The channels that are being sent to, each with a timer if its result has yet to reach the disk. */
  readonly #busy = new Map<string, NodeJS.Timeout | null>();
  readonly #closing = new AbortController();
  #alarm: NodeJS.Timeout | undefined;

  constructor(
    private readonly hosting: Hosting,
    private readonly title: string,
    private snapshot: Snapshot,
    private readonly change: (command: (draft: Draft) => void) => Promise<void>,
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

  /** What was on its way stays in the outbox, and is sent again after a restart. */
  close(): void {
    this.#closing.abort();
    for (const timer of [this.#alarm, ...this.#busy.values()]) clearTimeout(timer ?? undefined);
  }

  get #closed(): boolean {
    return this.#closing.signal.aborted;
  }

  #waiting(): Outgoing[] {
    return outgoing(this.snapshot).filter((one) => !this.#busy.has(keyOf(one)));
  }

  #setAlarm(): void {
    clearTimeout(this.#alarm);
    const times = this.#waiting().map(({ dueAt }) => dueAt);
    if (times.length === 0 || this.#closed) return;
    this.#alarm = setTimeout(() => this.#sendWhatIsDue(), Math.max(0, Math.min(...times) - Date.now()));
  }

  #sendWhatIsDue(): void {
    for (const one of this.#waiting()) {
      if (one.dueAt > Date.now() || this.#busy.has(keyOf(one))) continue;
      this.#busy.set(keyOf(one), null);
      void this.#send(one).then((delivery) => this.#record(one, delivery));
    }
    this.#setAlarm();
  }

  async #send({ occupant, channel, alert }: Outgoing): Promise<Delivery> {
    const message = { reason: alert.reason, table: this.snapshot.id, title: this.title, name: occupant.name };
    try {
      const delivery = await this.hosting.post?.send(channel.address, message, this.#closing.signal);
      if (delivery) return delivery;
    } catch (error) {
      // Only its name, since the error itself might quote the address.
      const kind = error instanceof Error ? error.name : typeof error;
      this.hosting.report(new Error(`An alert of table ${message.table} could not be made (${kind}).`));
    }
    return { result: 'refused', why: 'This server could not send the alert.' };
  }

  /** The channel stays busy until the result is on disk, so a full disk does not send an alert over and over. */
  async #record(sent: Outgoing, delivery: Delivery): Promise<void> {
    if (this.#closed) return;
    try {
      await this.change((draft) => settle(draft, sent, delivery));
      this.#busy.delete(keyOf(sent));
      this.#setAlarm();
    } catch (error) {
      this.hosting.report(error);
      if (this.#closed) return;
      const retry = setTimeout(() => this.#record(sent, delivery), RECORD_RETRY_MS);
      this.#busy.set(keyOf(sent), retry);
    }
  }
}

function keyOf({ occupant, channel }: Outgoing): string {
  return `${occupant.id} ${channel.id}`;
}

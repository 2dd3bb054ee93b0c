import type { LogItem, LogPage, TableState, Update } from '../../protocol/answers.ts';
import { diff } from '../../protocol/diff.ts';
import { patched } from '../../protocol/patch.ts';

const RETRY_MS = 2000;

export interface Known {
  state: TableState;
  log: readonly LogItem[];
  logLoaded: boolean;
}

/** This device's copy of a table, kept up from the server's updates. Nothing that it has shown is ever changed. */
export class Replica {
  #known: Known | null = null;
  /** The log has no gap up to this version. */
  #complete = 0;
  /** While a gap is being filled, the items that come after it. */
  #held: LogItem[] | null = null;

  constructor(
    private readonly fetchPage: (after: number) => Promise<LogPage>,
    private readonly show: (known: Known) => void,
  ) {}

  get version(): number | undefined {
    return this.#known?.state.version;
  }

  /** False if the update does not fit, and the whole state is needed again. */
  take(update: Update): boolean {
    if (update.type === 'state') {
      this.#startFrom(update.state, update.chronicled);
      return true;
    }
    const known = this.#known;
    if (known?.state.version !== update.from) return false;
    let state: TableState;
    try {
      state = patched(known.state, update.patch);
    } catch {
      return false;
    }
    if (this.#held) this.#held.push(...update.log);
    else this.#complete = state.version;
    this.#publish({ state }, this.#held ? [] : update.log);
    return true;
  }

  close(): void {
    this.#held = null;
  }

  #startFrom(state: TableState, chronicled: boolean): void {
    const known = this.#known;
    if (!known && !chronicled) this.#complete = state.version;
    this.#held = this.#complete < state.version ? [] : null;
    this.#known ??= { state, log: [], logLoaded: !this.#held };
    this.#publish({ state: known ? patched(known.state, diff(known.state, state)) : state }, []);
    if (this.#held) void this.#fill(this.#held, state.version);
  }

  /** Gives up if `held` is replaced meanwhile, as a later fill then covers this gap too. */
  async #fill(held: LogItem[], until: number): Promise<void> {
    const missed: LogItem[] = [];
    let after: number | null = this.#complete;
    while (after !== null && after < until && held === this.#held) {
      try {
        const page = await this.fetchPage(after);
        missed.push(...page.items.filter(({ version }) => version <= until));
        after = page.next;
      } catch {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    if (held !== this.#held) return;
    this.#held = null;
    this.#complete = this.version ?? until;
    this.#publish({ logLoaded: true }, [...missed, ...held]);
  }

  #publish(changes: Partial<Known>, items: readonly LogItem[]): void {
    if (!this.#known) return;
    const { log } = this.#known;
    this.#known = { ...this.#known, ...changes, log: items.length > 0 ? [...log, ...items] : log };
    this.show(this.#known);
  }
}

import type { LogItem, LogPage, TableState, Update } from '../../protocol/answers.ts';
import { diff } from '../../protocol/diff.ts';
import { patched } from '../../protocol/patch.ts';

const RETRY_MS = 2000;

export interface Known {
  state: TableState;
  log: readonly LogItem[];
  logLoaded: boolean;
  /** How often the table has gone back to an earlier copy. Whatever was made from the log before then is void. */
  restores: number;
}

/** How far this browser has followed a table. A server that was restored from a backup no longer agrees with it. */
export interface Bookmark {
  version: number;
  /** The last item of the log that it was shown, and in which seat, as another seat may not see it. */
  last: { version: number; at: number; seat: number | null } | null;
}

interface Keeper {
  fetchPage(after: number): Promise<LogPage>;
  show(known: Known): void;
  keep(bookmark: Bookmark): void;
  wentBack(): void;
  /** The latest whole state has been compared with the bookmark. */
  checked(): void;
}

/** This device's copy of a table, kept up from the server's updates. Nothing that it has shown is ever changed. */
export class Replica {
  #known: Known | null = null;
  /** The log has no gap up to this version. */
  #complete = 0;
  /** While the bookmark is being checked or a gap filled, the items that come after. */
  #held: LogItem[] | null = null;

  constructor(
    private bookmark: Bookmark | null,
    private readonly keeper: Keeper,
  ) {}

  get state(): TableState | undefined {
    return this.#known?.state;
  }

  /** False if the update does not fit, and the whole state is needed again. */
  take(update: Update): boolean {
    if (update.type === 'state') {
      void this.#startFrom(update.state, update.chronicled);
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
    this.#held?.push(...update.log);
    this.#publish({ state }, this.#held ? [] : update.log);
    return true;
  }

  close(): void {
    this.#held = null;
  }

  /** Gives up if `held` is replaced meanwhile, as a later start then covers this gap too. */
  async #startFrom(state: TableState, chronicled: boolean): Promise<void> {
    const { bookmark } = this;
    const known = this.#known;
    const held: LogItem[] = [];
    const beginning = chronicled ? 0 : state.version;
    this.#held = held;
    if (!known) this.#complete = beginning;
    this.#known = known
      ? { ...known, state: patched(known.state, diff(known.state, state)) }
      : { state, log: [], logLoaded: this.#complete === state.version, restores: 0 };

    // It may have been played past the bookmark's version since, so that alone proves nothing.
    const last = bookmark?.last?.seat === state.seat ? bookmark.last : null;
    if (bookmark && state.version < bookmark.version) this.#startAfresh(beginning);
    else {
      this.#publish({}, []);
      const page = last && (await this.#fetch(last.version - 1, held));
      if (held !== this.#held) return;
      const isLast = ({ version, at }: LogItem) => version === last?.version && at === last.at;
      if (page && !page.items.some(isLast)) this.#startAfresh(beginning);
    }
    this.keeper.checked();

    const missed: LogItem[] = [];
    for (let after: number | null = this.#complete; after !== null && after < state.version; ) {
      const page = await this.#fetch(after, held);
      if (!page) return;
      missed.push(...page.items.filter(({ version }) => version <= state.version));
      after = page.next;
    }
    if (held !== this.#held) return;
    this.#held = null;
    this.#publish({ logLoaded: true }, [...missed, ...held]);
  }

  #startAfresh(beginning: number): void {
    this.bookmark = null;
    this.#complete = beginning;
    this.keeper.wentBack();
    this.#publish({ log: [], logLoaded: false, restores: (this.#known?.restores ?? 0) + 1 }, []);
  }

  async #fetch(after: number, held: LogItem[]): Promise<LogPage | null> {
    while (held === this.#held) {
      try {
        return await this.keeper.fetchPage(after);
      } catch {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    return null;
  }

  #publish(changes: Partial<Known>, items: readonly LogItem[]): void {
    if (!this.#known) return;
    const known = { ...this.#known, ...changes };
    if (items.length > 0) known.log = [...known.log, ...items];
    this.#known = known;
    if (!this.#held) this.#mark(known.state, items.at(-1));
    this.keeper.show(known);
  }

  #mark({ version, seat }: TableState, item: LogItem | undefined): void {
    const last = item ? { version: item.version, at: item.at, seat } : (this.bookmark?.last ?? null);
    this.#complete = version;
    this.bookmark = { version, last };
    this.keeper.keep(this.bookmark);
  }
}

import type { Store } from '../store/store.ts';

/** What a server gives its tables. */
export interface Hosting {
  store: Store;
  /** A bot's usual pause at the calm pace. */
  botPauseMs: number;
  /** Told of failures that no request is there to hear of. */
  report(error: unknown): void;
}

import type { Store } from '../store/store.ts';
import type { Post } from './alerts/shapes.ts';

/** What a server gives its tables. */
export interface Hosting {
  store: Store;
  /** A bot's usual pause at the calm pace. */
  botPauseMs: number;
  /** Without it, seats can have no alerts. */
  post?: Post;
  /** Told of failures that no request is there to hear of. */
  report(error: unknown): void;
}

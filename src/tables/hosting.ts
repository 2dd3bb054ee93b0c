import type { Store } from '../store/store.ts';
import type { Post } from './alerts/shapes.ts';
import type { Claims } from './claims.ts';
import type { Retention } from './retention.ts';
import type { SpareTime } from './spare-time.ts';
import type { Thinker } from './thinking/question.ts';
import type { Uptime } from './uptime.ts';

/** What a server gives its tables. */
export interface Hosting {
  store: Store;
  /** A bot's usual pause at the calm pace. */
  botPauseMs: number;
  /** Hints have their own, so that no bot waits behind them. */
  thinkers: Record<'bots' | 'hints', Thinker>;
  /** Without it, seats can have no alerts. */
  post?: Post;
  retention?: Retention;
  /** Told of failures that no request is there to hear of. */
  report(error: unknown): void;
  /** Told of whatever else belongs in the server's log. */
  note?(message: string, facts?: object): void;
}

/** That, and what the tables of one server share among themselves. */
export interface Services extends Hosting {
  claims: Claims;
  uptime: Uptime;
  spareTime: SpareTime;
}

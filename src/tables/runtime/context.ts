import type { Store } from '../../store/store.ts';
import type { Transport } from '../alerts/transport.ts';
import type { Thinker } from '../bots/thinker.ts';
import type { DraftConfig } from '../model/draft.ts';
import type { Claims } from './claims.ts';
import type { Retention } from './retention.ts';
import type { SpareTime } from './spare-time.ts';
import type { Uptime } from './uptime.ts';

/** What a server gives its tables. */
export interface TablesConfig extends DraftConfig {
  store: Store;
  /** Hints have their own, so that no bot waits behind them. */
  thinkers: Record<'bots' | 'hints', Thinker>;
  transport?: Transport;
  retention?: Retention;
  /** Told of whatever belongs in the server's log and is no failure. */
  note?(message: string, facts?: object): void;
}

/** The config, and what the tables of one server share among themselves. */
export interface TableContext extends TablesConfig {
  claims: Claims;
  uptime: Uptime;
  spareTime: SpareTime;
}

import type { Decision } from '../kernel/decision.ts';
import type { GameTypes, Outcome } from '../kernel/game.ts';

export interface ServerInfo {
  /** Where other devices reach this server, or null if it listens on loopback alone. */
  networkOrigin: string | null;
}

export interface Seated {
  table: string;
  seat: number;
  token: string;
}

export interface Player {
  name: string;
  /** The bot that plays this seat, or null for a person. */
  bot: string | null;
}

/** One spell of waiting for required decisions: in Kill Caesar, a round. */
export interface Wait {
  id: number;
  /** In milliseconds since 1970, by the server's clock. */
  deadline: number | null;
}

/** A table as one seat, or a spectator, may see it. */
export interface TableState<T extends GameTypes = GameTypes> {
  table: string;
  code: string;
  game: string;
  options: T['options'];
  version: number;
  /** Whose state this is; null for a spectator. */
  seat: number | null;
  host: number;
  /** By seat; null where it is empty. */
  players: (Player | null)[];
  timer: number | null;
  /** The version at which the present game began; null in the lobby. */
  startedAt: number | null;
  view: T['view'] | null;
  decisions: Decision<T['action']>[];
  outcome: Outcome | null;
  wait: Wait | null;
  /** The seats that the timer or the host played for, to end the last wait. */
  playedFor: number[];
  /** Every game finished at this table, in order. */
  results: Outcome[];
}

export interface EventPage<T extends GameTypes = GameTypes> {
  events: T['event'][];
  /** What to pass as `after` for the next page, or null on the last. */
  next: number | null;
}

export type ServerMessage =
  | { type: 'state'; state: TableState; now: number }
  | { type: 'heartbeat' }
  | { type: 'done'; key: string; version: number }
  /** With a key, one action was refused. Without, the connection was, and it closes. */
  | { type: 'refused'; key?: string; status: number; message: string };

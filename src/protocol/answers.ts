import type { Decision } from '../kernel/decision.ts';
import type { GameTypes, Outcome } from '../kernel/game.ts';
import type { AlertsSummary } from './alerts.ts';
import type { Patch } from './patch.ts';

export interface ServerInfo {
  /** Where other devices reach this server: its public address if it has one. Null if it is on loopback alone. */
  networkOrigin: string | null;
  /** The origin given as `--public-url`. Every link uses it, wherever the page was opened. */
  publicUrl: string | null;
  /** Whether opening a table needs a `password`. */
  passwordNeeded: boolean;
  /** The `applicationServerKey` for a push subscription, in base64url. */
  pushKey: string;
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
  /** A bot is minding the seat, and its player can take it back. */
  away: boolean;
  /** The seat has been handed to somebody who has yet to sit down. */
  invited: boolean;
  /** The version at which its present holder sat down. After `startedAt`, he took it over. */
  since: number;
}

/** How a table keeps time: `live`, with a timer or without, so many `days` for each decision, or `none`. */
export type Clock = 'live' | 'days' | 'none';

/** A move to replace the host. It carries at `dueAt` if most of the other people are for it, and he has not appeared. */
export interface Ouster {
  successor: number;
  /** The seats that are for it. */
  votes: number[];
  dueAt: number;
}

/** What a host gets for handing a seat to a new person, who needs the `invitation` to sit down. */
export interface HandedOver {
  version: number;
  invitation: string | null;
}

/** A change in who sits where, or in the table's clock. Everybody is told. */
export type Notice =
  | { what: 'handed-over'; seat: number; name: string; to: 'caretaker' | 'person' }
  | { what: 'taken-over'; seat: number; name: string }
  | { what: 'away' | 'back'; seat: number; name: string }
  | { what: 'host-changed'; seat: number; name: string; voted: boolean }
  | { what: 'paused' | 'resumed'; seat: number; name: string };

/** One spell of waiting for required decisions: in Kill Caesar, a round. */
export interface Wait {
  id: number;
  /** In milliseconds since 1970, by the server's clock. */
  deadline: number | null;
}

/** How quickly the bots play. */
export type Pace = 'calm' | 'brisk' | 'instant';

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
  clock: Clock;
  /** Seconds for each decision. */
  timer: number | null;
  /** When the table was paused, if it is. A deadline is put off by as long as the pause lasts. */
  pausedAt: number | null;
  ouster: Ouster | null;
  pace: Pace;
  /** The version at which the present game began; null in the lobby. */
  startedAt: number | null;
  view: T['view'] | null;
  decisions: Decision<T['action']>[];
  outcome: Outcome | null;
  wait: Wait | null;
  /** Holds this seat if the timer or the host played for it, to end the last wait. Who else was awaited is secret. */
  playedFor: number[];
  /** The version of the seat's own last action, while that can be taken back. */
  undo: number | null;
  /** Every game finished at this table, in order. */
  results: Outcome[];
  /** How this seat is alerted; null for a spectator. It changes without the version changing. */
  alerts: AlertsSummary | null;
}

export interface EventPage<T extends GameTypes = GameTypes> {
  events: T['event'][];
  /** What to pass as `after` for the next page, or null on the last. */
  next: number | null;
}

/** What a bot said as it acted. */
export interface Remark {
  seat: number;
  text: string;
}

/** What the `cunning` bot would do in the asker's place, and why. */
export interface Hint<T extends GameTypes = GameTypes> {
  /** The id of the decision that the action answers. */
  decision: string;
  action: T['action'];
  reason: string;
}

/** One entry of a table's log, as far as a seat may see it. `at` is in milliseconds since 1970. */
export type LogItem<T extends GameTypes = GameTypes> = { version: number; at: number } & (
  | { type: 'events'; events: T['event'][]; remark?: Remark }
  /** `to` is null for everyone. The names are kept because seats can change hands in the lobby. */
  | { type: 'message'; from: number; to: number | null; text: string; fromName: string; toName: string | null }
  /** The action whose version is `undid` was taken back, and its events no longer hold. */
  | { type: 'undone'; seat: number; undid: number }
  | { type: 'notice'; notice: Notice }
  /** Only the seat itself is told that its time ran out. */
  | { type: 'missed'; seat: number }
);

export interface LogPage<T extends GameTypes = GameTypes> {
  items: LogItem<T>[];
  /** What to pass as `after` for the next page, or null on the last. */
  next: number | null;
}

/** What a watcher is sent: the whole state once, and then what changes. */
export type Update =
  /** `chronicled` says that the game's past is worth fetching. */
  | { type: 'state'; state: TableState; chronicled: boolean }
  /** `from` is the version of the state that the patch applies to. */
  | { type: 'patch'; from: number; patch: Patch; log: LogItem[] };

export type ServerMessage =
  | (Update & { now: number })
  | { type: 'heartbeat' }
  | { type: 'done'; key: string; version: number }
  /** With a key, one request was refused. Without, the connection was, and it closes. */
  | { type: 'refused'; key?: string; status: number; message: string };

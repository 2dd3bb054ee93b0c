import type { Action } from '../kernel/decision.ts';
import type { GameEvent, Outcome } from '../kernel/game.ts';
import { isRecord } from '../kernel/json.ts';
import type { SavedMatch } from '../kernel/match.ts';
import { quote } from '../kernel/words.ts';
import type { Player, Wait } from '../protocol/answers.ts';

export const SNAPSHOT_FORMAT = 1;

export interface Occupant extends Player {
  /** Null for a bot. */
  tokenHash: string | null;
}

export interface StoredWait extends Wait {
  /** The required decisions still open. A wait lasts until one appears that is not among them. */
  open: { seat: number; decision: string }[];
  botsDueAt: number | null;
}

/** Everything needed to carry on with a table. The log is only ever read for its history. */
export interface Snapshot {
  format: typeof SNAPSHOT_FORMAT;
  id: string;
  code: string;
  game: string;
  options: unknown;
  version: number;
  host: number;
  occupants: (Occupant | null)[];
  timer: number | null;
  startedAt: number | null;
  match: SavedMatch | null;
  wait: StoredWait | null;
  playedFor: number[];
  results: Outcome[];
}

/** Who chose an action: the seat's own player or bot, or a stand-in called by the timer or the host. */
export type Chooser = 'player' | 'bot' | 'timer' | 'host';

export type LogEntry =
  | { type: 'seated'; seat: number; name: string }
  | { type: 'unseated'; seat: number }
  | { type: 'timer-set'; timer: number | null }
  | { type: 'started'; dice: number[]; events: readonly GameEvent[] }
  | { type: 'acted'; seat: number; by: Chooser; action: Action; dice: number[]; events: readonly GameEvent[] };

export function readSnapshot(stored: unknown): Snapshot {
  const format = isRecord(stored) ? stored.format : undefined;
  if (format !== SNAPSHOT_FORMAT) throw new Error(`A table is stored in format ${quote(format)}, which is unknown.`);
  return stored as Snapshot;
}

/** When the table next needs the server without being asked. */
export function dueAt({ wait }: Snapshot): number | null {
  const times = [wait?.deadline, wait?.botsDueAt].filter((time) => typeof time === 'number');
  return times.length > 0 ? Math.min(...times) : null;
}

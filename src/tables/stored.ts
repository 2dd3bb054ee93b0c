import { gameNamed } from '../games/registry.ts';
import { FORMAT, readableFormat, upgraded } from '../kernel/format.ts';
import type { Game } from '../kernel/game.ts';
import { isRecord } from '../kernel/json.ts';
import { upgradedSave } from '../kernel/match.ts';
import type { LogRow, Store } from '../store/store.ts';
import type { LogEntry, Snapshot } from './snapshot.ts';
import { UPGRADES } from './upgrades.ts';

// Whatever is read from the store comes through here, so the rest knows only today's format.

export type Row = LogRow & { entry: LogEntry };

export function readSnapshot(stored: unknown, games: readonly Game[]): Snapshot {
  const from = readableFormat('This table', isRecord(stored) ? stored.format : undefined);
  const snapshot = upgraded(UPGRADES, from, 'snapshot', stored as Snapshot);
  if (from === FORMAT) return snapshot;
  const game = gameNamed(snapshot.game, games);
  const { options, match, undoable } = snapshot;
  return {
    ...snapshot,
    format: FORMAT,
    options: upgraded(game.upgrades, from, 'options', options),
    match: match && upgradedSave(game, match),
    undoable: undoable && { ...undoable, match: upgradedSave(game, undoable.match) },
  };
}

export async function readLog(store: Store, game: Game, table: string, after: number, limit: number): Promise<Row[]> {
  const rows = await store.log(table, after, limit);
  return rows.map((row) => ({ ...row, entry: readEntry(game, row.entry as LogEntry) }));
}

/** The log is never rewritten, so each entry has its own format. The first had no number. */
function readEntry({ upgrades }: Game, stored: LogEntry): LogEntry {
  const from = stored.format ?? 1;
  if (from === FORMAT) return stored;
  const entry = { ...upgraded(UPGRADES, from, 'entry', stored), format: FORMAT };
  if ('action' in entry) entry.action = upgraded(upgrades, from, 'action', entry.action);
  if ('events' in entry) {
    entry.events = entry.events.map((event) => upgraded(upgrades, from, 'event', event));
    entry.checkpoints = entry.checkpoints.map((scene) => upgraded(upgrades, from, 'checkpoint', scene));
  }
  return entry;
}

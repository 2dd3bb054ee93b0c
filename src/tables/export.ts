import { type ExportedGame, type ExportFile, sealExport } from '../protocol/export.ts';
import type { LogRow } from '../store/store.ts';
import { type Token, viewerOf } from './access.ts';
import { itemsFor } from './log.ts';
import type { LogEntry, Snapshot } from './snapshot.ts';
import type { Table } from './table.ts';

const PAGE = 500;

/** The table's present game. Play goes on while its log is read, and what happens meanwhile is left out. */
export async function exportGame(table: Table, token: Token): Promise<ExportFile> {
  const { snapshot, present } = await table.change((draft) => {
    const { committed, game, now } = draft;
    const seat = viewerOf(committed, token);
    const { match } = draft;
    return {
      snapshot: committed,
      present: {
        game: game.id,
        gameFormat: game.format,
        exportedAt: now,
        startedAt: committed.startedAt ?? 0,
        options: committed.options,
        seat,
        players: committed.occupants.flatMap((one) => (one ? { name: one.name, bot: one.bot } : [])),
        outcome: match.outcome,
        results: committed.results,
        view: match.view(seat),
      },
    };
  });
  return sealExport({ ...present, ...(await pastOf(table, snapshot, present)) });
}

async function pastOf(
  table: Table,
  snapshot: Snapshot,
  { seat, outcome, startedAt }: Pick<ExportedGame, 'seat' | 'outcome' | 'startedAt'>,
): Promise<Pick<ExportedGame, 'log' | 'checkpoints'>> {
  const log: ExportedGame['log'] = [];
  const checkpoints: ExportedGame['checkpoints'] = {};
  const undone = new Set<number>();
  // The talk in the lobby belongs to the table's first game.
  const isFirst = snapshot.results.length === (outcome ? 1 : 0);
  for await (const row of rowsAfter(table, snapshot, isFirst ? 0 : startedAt - 1)) {
    const entry = row.entry as LogEntry;
    if (entry.type === 'undone') {
      undone.add(entry.undid);
      delete checkpoints[entry.undid];
    }
    if ('checkpoints' in entry && entry.checkpoints.length > 0) checkpoints[row.sequence] = entry.checkpoints;
    log.push(...itemsFor(snapshot, seat, [row], outcome !== null).filter((item) => item.type !== 'undone'));
  }
  return { log: log.filter(({ version }) => !undone.has(version)), checkpoints };
}

async function* rowsAfter(table: Table, { version }: Snapshot, first: number): AsyncGenerator<LogRow> {
  for (let after = first; after < version; after += PAGE) {
    yield* await table.rows(after, Math.min(PAGE, version - after));
  }
}

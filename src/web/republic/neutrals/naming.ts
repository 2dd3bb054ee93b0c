import { isNeutral } from '../../../games/republic/basics/factions.ts';
import { CHARTS, type Chart } from '../../../games/republic/neutrals/charts.ts';
import type { Board } from '../../../games/republic/state/board.ts';

/** None for a Player, nor for anybody before the deal. */
function chartAt({ neutrals }: Board, seat: number): Chart | undefined {
  const id = neutrals?.charts[seat];
  return id ? CHARTS[id] : undefined;
}

/** A faction goes by its player's name, and a Neutral by its chart's. */
export function factionName(board: Board, players: readonly ({ name: string } | null)[], seat: number): string {
  if (!isNeutral(board, seat)) return players[seat]?.name ?? 'Nobody';
  return chartAt(board, seat)?.name ?? `Neutral ${seat - board.players + 1}`;
}

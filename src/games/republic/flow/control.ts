import { findSenator } from '../basics/senators.ts';
import type { Board } from '../state/board.ts';

/** The Consul for Life's faction, while a Senate Phase gives it the say over the others [1.09.823]. */
function master(board: Board): number | null {
  if (!board.consulForLife || board.phase !== 'senate') return null;
  return findSenator(board, board.consulForLife.senator)?.seat ?? null;
}

/** The seat that decides for a faction. */
export function speakerFor(board: Board, faction: number): number {
  const seat = master(board);
  if (seat === null || (board.revolt && findSenator(board, board.revolt.primary)?.seat === faction)) return faction;
  return seat;
}

export function isControlled(board: Board, faction: number): boolean {
  return speakerFor(board, faction) !== faction;
}

import { getAligned } from '../basics/senators.ts';
import type { Board, Revolt } from '../state/board.ts';

export function revoltOf(board: Board): Revolt {
  if (!board.revolt) throw new Error('Nobody is in revolt.');
  return board.revolt;
}

export function rebelSeat(board: Board): number {
  return getAligned(board, revoltOf(board).primary).seat;
}

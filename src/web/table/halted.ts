import type { TableState } from '../../protocol/answers.ts';

/** Why nothing can be played from this seat for now, or null. */
export function whyHalted({
  pausedAt,
  players,
  seat,
}: Pick<TableState, 'pausedAt' | 'players' | 'seat'>): string | null {
  if (pausedAt !== null) return 'Nothing can be played while the table is paused.';
  return seat !== null && players[seat]?.away ? 'The caretaker has your seat. Take it back to play.' : null;
}

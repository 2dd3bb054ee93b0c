import { type Play, tell } from '../flow/play.ts';
import type { Ending } from './endings.ts';

/** With no winner, everybody has lost. The first ending stands. */
export function endGame(play: Play, ending: Ending, winner: number | null = null): void {
  if (play.state.outcome) return;
  const winners = winner === null ? [] : [winner];
  play.state.outcome = { ending, winners };
  tell(play, { type: 'ended', ending, winners: [...winners] });
}

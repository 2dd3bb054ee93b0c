import { pay } from '../basics/money.ts';
import { getAligned } from '../basics/senators.ts';
import type { Cause } from '../events.ts';
import { type Play, schedule, tell } from '../flow/play.ts';
import { react } from '../hooks/ask.ts';
import { endCivilWar } from '../revolution/failure.ts';
import type { Step } from '../state/state.ts';
import { activeWars } from '../wars/series.ts';
import { endGame } from './end.ts';
import { FATAL_WARS } from './endings.ts';

/** The rebel has met a winning condition. He wins now, unless Rome has too many wars [1.12.3]. */
export function prevail(play: Play, way: 'coup' | 'collapse', first: readonly Step[] = []): void {
  const { board } = play;
  if (!board.revolt) throw new Error('There is no rebel.');
  const { id, seat } = getAligned(board, board.revolt.primary);
  tell(play, { type: 'revolt-prevailed', senator: id, way });
  endCivilWar(play);
  if (activeWars(board).length < FATAL_WARS) {
    endGame(play, way, seat);
    return;
  }
  react(play, 'rebel-prevails');
  if (way === 'collapse') {
    // No end game that comes this way lets play go on, so whatever was under way is dropped.
    play.state.steps.length = 0;
    board.senate = null;
  }
  for (const step of first) schedule(play, step);
  schedule(play, { type: 'end-game', stage: 'muster', way, seat, war: null });
}

/** Everybody loses, unless there is a rebel to pick up the pieces. `first` are done before his end game. */
export function collapse(play: Play, ending: 'bankruptcy' | 'people-revolt', first?: readonly Step[]): void {
  if (play.board.revolt) prevail(play, 'collapse', first);
  else endGame(play, ending);
}

/** A payment that the State cannot refuse. False if that has made it bankrupt. */
export function chargeState(play: Play, talents: number, cause: Cause): boolean {
  const solvent = play.board.treasury >= talents;
  pay(play, 'state', 'bank', Math.min(talents, play.board.treasury), cause);
  if (!solvent) collapse(play, 'bankruptcy');
  return solvent;
}

import { highest, sumOf } from '../../../kernel/lists.ts';
import { playing } from '../basics/factions.ts';
import { diceOff } from '../basics/rolls.ts';
import { findSenator, loyalAndFreeOf, tallyOf } from '../basics/senators.ts';
import type { Play } from '../flow/play.ts';
import type { Board } from '../state/board.ts';
import { endGame } from './end.ts';

/** Rebels and captives are left out. */
export function factionInfluence(board: Board, seat: number): number {
  return sumOf(loyalAndFreeOf(board, seat), ({ influence }) => influence);
}

/** Ends the game if there is a Consul for Life, and says whether it did. */
export function crownWinner(play: Play): boolean {
  const seat = findSenator(play.board, play.board.consulForLife?.senator)?.seat ?? null;
  if (seat !== null) endGame(play, 'consul-for-life', seat);
  return seat !== null;
}

/** [1.12.2] */
export function scoreEra(play: Play): void {
  const { board } = play;
  const ruler = findSenator(board, board.consulForLife?.senator)?.seat ?? null;
  let level = ruler === null ? playing(board) : [ruler];
  level = highest(level, (seat) => factionInfluence(board, seat));
  level = highest(level, (seat) => Math.max(0, ...loyalAndFreeOf(board, seat).map(({ influence }) => influence)));
  level = highest(level, (seat) => tallyOf(board, seat));
  endGame(
    play,
    'era-ends',
    diceOff(play, 'era-ends', level, (seat) => seat),
  );
}

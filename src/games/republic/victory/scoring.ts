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

/** The faction of the Consul for Life, if there is one. */
export function rulingSeat(board: Board): number | null {
  return findSenator(board, board.consulForLife?.senator)?.seat ?? null;
}

/** Ends the game if there is a Consul for Life, and says whether it did. */
export function crownWinner(play: Play): boolean {
  const seat = rulingSeat(play.board);
  if (seat !== null) endGame(play, 'consul-for-life', seat);
  return seat !== null;
}

function bestInfluence(board: Board, seat: number): number {
  return Math.max(0, ...loyalAndFreeOf(board, seat).map(({ influence }) => influence));
}

/** Each is put only to the factions that the last left level at the top. */
export const ERA_TESTS = [
  { id: 'influence', score: factionInfluence },
  { id: 'best-senator', score: bestInfluence },
  { id: 'votes', score: tallyOf },
] as const;
export type EraTest = (typeof ERA_TESTS)[number]['id'];

/** [1.12.2] */
export function scoreEra(play: Play): void {
  const { board } = play;
  const ruler = rulingSeat(board);
  let level = ruler === null ? playing(board) : [ruler];
  for (const { score } of ERA_TESTS) level = highest(level, (seat) => score(board, seat));
  endGame(
    play,
    'era-ends',
    diceOff(play, 'era-ends', level, (seat) => seat),
  );
}

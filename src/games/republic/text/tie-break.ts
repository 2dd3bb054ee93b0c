import { at, highest } from '../../../kernel/lists.ts';
import { ERA_TESTS, type EraTest, rulingSeat } from '../common/ending.ts';
import type { Board } from '../model/board.ts';
import type { EventOf } from '../model/events.ts';
import { playing } from '../model/factions.ts';
import type { RepublicOutcome } from '../model/state.ts';
import { faction, inAList, joined, type Phrase, say, topic, who } from './phrase.ts';

const MEASURES: Readonly<Record<EraTest, string>> = {
  influence: 'Influence',
  'best-senator': 'their best senator’s Influence',
  votes: 'votes',
};

const scored = (seat: number, score: number) => say`${score} for ${faction(seat)}`;

/** Why the era's winner won, unless he simply had the most Influence. `diceOffs` are those thrown to settle it. */
export function tieBreakInWords(
  board: Board,
  { ending }: RepublicOutcome,
  diceOffs: readonly EventOf<'dice-off'>[],
): Phrase | null {
  if (ending !== 'era-ends') return null;
  if (board.consulForLife && rulingSeat(board) !== null) {
    return say`${who(board.consulForLife.senator)} was ${topic('consul-for-life')}, which counts above any Influence.`;
  }
  const ties: Phrase[] = [];
  const settled = (by: string, scores: Phrase) => say`${joined(ties, ', ')}. The tie was broken by ${by}: ${scores}.`;
  let level = playing(board);
  for (const { id, score } of ERA_TESTS) {
    const best = highest(level, (seat) => score(board, seat));
    if (best.length < 2) {
      const scores = inAList(level.map((seat) => scored(seat, score(board, seat))));
      return ties.length > 0 ? settled(MEASURES[id], scores) : null;
    }
    const those = inAList(best.map(faction));
    const subject =
      ties.length === 0 ? say`${those} were level` : say`then${best.length < level.length && say` ${those}`}`;
    ties.push(say`${subject} on ${MEASURES[id]} (${score(board, at(best, 0))})`);
    level = best;
  }
  const throws = diceOffs.map(({ rolls }) => inAList(rolls.map(({ party, total }) => scored(Number(party), total))));
  return throws.length > 0 ? settled('the dice', joined(throws, ', then ')) : null;
}

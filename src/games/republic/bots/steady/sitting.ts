import { countOf } from '../../../../kernel/lists.ts';
import type { Board } from '../../model/board.ts';
import { sessionOf } from '../../phases/senate/sitting.ts';

/** A chair adds no business that can wait to a sitting that would then have this many items. People are waiting. */
const LONG_SITTING = 7;
/** What the Senate records as done without its having taken a vote. */
const UNDEBATED = /^(prosecutions|dictator|fine|reopened|sounded|assassination)/;

/** Whether there is time for that many more motions, before those about the wars. */
export function hasTimeFor(board: Board, motions: number): boolean {
  const { done, trials } = sessionOf(board);
  return countOf(done, (item) => !UNDEBATED.test(item)) + trials.length + motions < LONG_SITTING;
}

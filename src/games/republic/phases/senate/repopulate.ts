import { choice } from '../../../../kernel/decision.ts';
import { at, countOf, highest, sumOf } from '../../../../kernel/lists.ts';
import { align, nameLeader, nextInCuria, takeFromCuria } from '../../common/arrivals.ts';
import { diceOff } from '../../common/rolls.ts';
import { QUORUM } from '../../data/figures.ts';
import type { Play } from '../../engine/play.ts';
import { schedule } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { ask } from '../../engine/procedure.ts';
import type { Board } from '../../model/board.ts';
import { playing } from '../../model/factions.ts';
import type { Senator } from '../../model/senator.ts';
import { getSenator, idsOf, isPresent, presentOf, senatorsOf, unalignedInForum } from '../../model/senators.ts';
import { hasReached } from './sitting.ts';

function canRepopulate(board: Board): boolean {
  if (countOf(board.senators, isPresent) >= QUORUM || hasReached(board, 'closed')) return false;
  return nextInCuria(board) !== undefined || unalignedInForum(board).length > 0;
}

/** Says whether it has. It waits until an assassin's leader has been tried. */
export function repopulateIfNeeded(play: Play): boolean {
  const needed =
    canRepopulate(play.board) &&
    !play.state.steps.some((step) => step.type === 'vote' && step.business.kind === 'special-prosecution');
  if (needed) schedule(play, { type: 'repopulate', stage: 'find', seat: null });
  return needed;
}

function neediest(play: Play): number {
  const { board } = play;
  const smallest = highest(playing(board), (seat) => -senatorsOf(board, seat).length);
  const weakest = highest(smallest, (seat) => -sumOf(presentOf(board, seat), ({ influence }) => influence));
  return diceOff(play, 'repopulation', weakest, (seat) => seat);
}

/** A faction that had nobody is led by whomever it gets. */
function welcome(play: Play, seat: number, senator: Senator): void {
  if (senatorsOf(play.board, seat).length === 1) nameLeader(play, seat, senator);
}

/** [1.09.81] */
export const repopulate: Procedure<'repopulate'> = {
  stages: {
    find(play, step) {
      if (!canRepopulate(play.board)) return 'done';
      step.seat = neediest(play);
      const senator = takeFromCuria(play, step.seat, 'repopulation');
      if (!senator) return 'pick';
      welcome(play, step.seat, senator);
      return 'again';
    },
    pick: ask('pick-senator', {
      who: (_, { seat }) => seat,
      form({ board }) {
        const senators = idsOf(unalignedInForum(board));
        return { fields: [choice('senator', senators)], fallback: { senator: at(senators, 0) } };
      },
      answer(play, _, seat, answer) {
        const senator = getSenator(play.board, answer.senator);
        align(play, senator, seat, 'repopulation');
        welcome(play, seat, senator);
        return 'find';
      },
    }),
  },
};

import { choice } from '../../../../../kernel/decision.ts';
import {
  canBeGranted,
  canHoldConcession,
  findConcession,
  isInForum,
  moveConcession,
} from '../../../common/concessions.ts';
import type { ConcessionId } from '../../../data/cards/ids.ts';
import type { BusinessRules } from '../../../engine/business.ts';
import type { Board } from '../../../model/board.ts';
import { getSenator, idsOf, present } from '../../../model/senators.ts';
import { isDone, markDone } from '../sitting.ts';
import { ALONE, MORE } from './bundles.ts';

export function isGrantable(board: Board, id: ConcessionId): boolean {
  const concession = findConcession(board, id);
  return concession !== undefined && isInForum(concession) && canBeGranted(board, id);
}

/** Each has one motion a turn [1.09.61]. */
export const concessions: BusinessRules<'concessions'> = {
  offer(board, { draft }) {
    const open = board.concessions
      .filter(({ id, holder }) => holder === null && isGrantable(board, id) && !isDone(board, id))
      .map(({ id }) => id)
      .filter((id) => !draft?.items.some(({ concession }) => concession === id));
    const nominees = open.length > 0 ? present(board).filter((senator) => canHoldConcession(board, senator)) : [];
    if (nominees.length === 0) return null;
    return [choice('concession', open), choice('nominee', idsOf(nominees)), open.length > 1 ? MORE : ALONE];
  },
  read: ({ concession, nominee }, draft) => ({
    kind: 'concessions',
    items: [...(draft?.items ?? []), { concession, nominee }],
  }),
  subjects: (_, { items }) => items.map(({ nominee }) => nominee),
  stands: (board, { items }) => items.every(({ concession }) => isGrantable(board, concession)),
  table(board, { items }) {
    for (const { concession } of items) markDone(board, concession);
  },
  pass(play, { items }) {
    for (const { concession, nominee } of items)
      moveConcession(play, concession, getSenator(play.board, nominee), 'vote');
  },
};

import { choice } from '../../../../kernel/decision.ts';
import { getSenator, holderOf, idsOf } from '../../basics/senators.ts';
import { takeOffice } from '../../basics/standing.ts';
import type { Board } from '../../state/board.ts';
import type { SenatorId } from '../../state/parts.ts';
import { isRejected, markDone } from '../sitting.ts';
import { freeForOffice } from './dictator.ts';
import type { BusinessRules } from './rules.ts';

/** Those not yet rejected, of the Prior Consuls if there are any [1.09.4]. */
export function censorCandidates(board: Board): SenatorId[] {
  const free = freeForOffice(board);
  const consulars = free.filter(({ priorConsul }) => priorConsul);
  return idsOf(consulars.length > 0 ? consulars : free).filter((id) => !isRejected(board, `censor:${id}`));
}

export const censor: BusinessRules<'censor'> = {
  offer(board) {
    const candidates = censorCandidates(board);
    return candidates.length > 1 ? [choice('nominee', candidates)] : null;
  },
  read: ({ nominee }) => ({ kind: 'censor', nominee }),
  key: (_, { nominee }) => `censor:${nominee}`,
  subjects: (_, { nominee }) => (nominee === null ? [] : [nominee]),
  pass(play, { nominee }) {
    markDone(play.board, 'censor');
    const outgoing = holderOf(play.board, 'censor');
    if (outgoing) outgoing.office = null;
    if (nominee !== null) takeOffice(play, getSenator(play.board, nominee), 'censor');
  },
};

import { freeForOffice, idsOf } from '../../basics/senators.ts';
import type { Board } from '../../state/board.ts';
import type { SenatorId } from '../../state/parts.ts';
import { isRejected } from '../sitting.ts';
import { election } from './election.ts';

/** Those not yet rejected, of the Prior Consuls if there are any [1.09.4]. */
export function censorCandidates(board: Board): SenatorId[] {
  const free = freeForOffice(board);
  const consulars = free.filter(({ priorConsul }) => priorConsul);
  return idsOf(consulars.length > 0 ? consulars : free).filter((id) => !isRejected(board, `censor:${id}`));
}

export const censor = election('censor', censorCandidates);

import { choice } from '../../../../../kernel/decision.ts';
import { takeOffice } from '../../../common/fortunes.ts';
import type { BusinessRules } from '../../../engine/business.ts';
import type { Board } from '../../../model/board.ts';
import type { SenatorId } from '../../../model/parts.ts';
import { freeForOffice, getSenator, holderOf, idsOf } from '../../../model/senators.ts';
import type { Elective } from '../../../model/session.ts';
import { isRejected, markDone } from '../sitting.ts';

/** Without a nominee the office stays empty. Either way, its last holder's term is over. */
export function election(office: Elective, candidatesOf: (board: Board) => SenatorId[]): BusinessRules<Elective> {
  return {
    candidates: candidatesOf,
    offer(board) {
      const candidates = candidatesOf(board);
      return candidates.length > 1 ? [choice('nominee', candidates)] : null;
    },
    read: ({ nominee }) => ({ kind: office, nominee }),
    key: (_, { nominee }) => `${office}:${nominee}`,
    subjects: (_, { nominee }) => (nominee === null ? [] : [nominee]),
    pass(play, { nominee }) {
      markDone(play.board, office);
      const outgoing = holderOf(play.board, office);
      if (outgoing) outgoing.office = null;
      if (nominee !== null) takeOffice(play, getSenator(play.board, nominee), office);
    },
  };
}

/** Those not yet rejected, of the Prior Consuls if there are any [1.09.4]. */
export function censorCandidates(board: Board): SenatorId[] {
  const free = freeForOffice(board);
  const consulars = free.filter(({ priorConsul }) => priorConsul);
  return idsOf(consulars.length > 0 ? consulars : free).filter((id) => !isRejected(board, `censor:${id}`));
}

export const censor = election('censor', censorCandidates);

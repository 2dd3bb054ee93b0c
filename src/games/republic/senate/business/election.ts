import { choice } from '../../../../kernel/decision.ts';
import { getSenator, holderOf } from '../../basics/senators.ts';
import { takeOffice } from '../../basics/standing.ts';
import type { Board } from '../../state/board.ts';
import type { SenatorId } from '../../state/parts.ts';
import { markDone } from '../sitting.ts';
import type { BusinessRules } from './rules.ts';

/** The offices that the Senate must fill with one man, each at its own item of the agenda. */
export type Elective = 'censor' | 'pontifex';

/** Without a nominee the office stays empty. Either way, its last holder's term is over. */
export function election(office: Elective, candidatesOf: (board: Board) => SenatorId[]): BusinessRules<Elective> {
  return {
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

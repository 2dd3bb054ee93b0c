import { presentOf } from '../../../games/republic/basics/senators.ts';
import { weightOf } from '../../../games/republic/senate/ballots.ts';
import type { Business } from '../../../games/republic/senate/business/motions.ts';
import type { Stance } from '../../../games/republic/senate/steps.ts';
import { isTrial } from '../../../games/republic/senate/tabling.ts';
import type { Board } from '../../../games/republic/state/board.ts';
import { sumOf } from '../../../kernel/lists.ts';

/** The words for a vote each way. */
export function sidesOf(business: Business): Readonly<Record<Stance, string>> {
  return isTrial(business)
    ? { yes: 'Guilty', no: 'Not guilty', abstain: 'Abstain' }
    : { yes: 'For', no: 'Against', abstain: 'Abstain' };
}

export function weightOfFaction(board: Board, business: Business, seat: number): number {
  return sumOf(presentOf(board, seat), (senator) => weightOf(board, senator, business));
}

import type { Board, Business, Stance } from '../../../../games/republic/pages/model.ts';
import { presentOf } from '../../../../games/republic/pages/model.ts';
import { isTrial, weightOf } from '../../../../games/republic/pages/rules.ts';
import { sumOf } from '../../../../kernel/lists.ts';

/** The words for a vote each way. */
export function sidesOf(business: Business): Readonly<Record<Stance, string>> {
  return isTrial(business)
    ? { yes: 'Guilty', no: 'Not guilty', abstain: 'Abstain' }
    : { yes: 'For', no: 'Against', abstain: 'Abstain' };
}

export function weightOfFaction(board: Board, business: Business, seat: number): number {
  return sumOf(presentOf(board, seat), (senator) => weightOf(board, senator, business));
}

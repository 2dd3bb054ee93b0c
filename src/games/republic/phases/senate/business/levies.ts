import { number } from '../../../../../kernel/decision.ts';
import { collectOnLevy } from '../../../common/concessions.ts';
import { forceFields, forceOf, legionsIn, loseUnits, raiseUnits, unitsIn } from '../../../common/forces.ts';
import { pay } from '../../../common/money.ts';
import { UNIT_COST } from '../../../data/figures.ts';
import { reckon } from '../../../effects/ask.ts';
import type { BusinessRules } from '../../../engine/business.ts';
import type { Board } from '../../../model/board.ts';
import { endAlliance } from '../../forum/rhodes.ts';
import { isRejected, sessionOf } from '../sitting.ts';
import { forceKey } from './bundles.ts';

export function unitCost(board: Board): number {
  return reckon(board, 'unit-cost', null, UNIT_COST).value;
}

/** How many of each kind could be raised, if none of the other were. One scrapped in this phase cannot be. */
export function mostToRaise(board: Board): { legions: number; fleets: number } {
  const affordable = board.noRecruitment ? 0 : Math.floor(board.treasury / unitCost(board));
  const { scrapped } = sessionOf(board);
  return {
    legions: Math.min(affordable, board.pool.legions - scrapped.legions),
    fleets: Math.min(affordable, board.pool.fleets - scrapped.fleets),
  };
}

const NO_UNITS = 'The motion must name at least one unit.';

/** [1.09.63] */
export const raise: BusinessRules<'raise'> = {
  offer(board) {
    const { legions, fleets } = mostToRaise(board);
    return legions + fleets > 0 ? [number('legions', 0, legions), number('fleets', 0, fleets)] : null;
  },
  read: ({ legions, fleets }) => ({ kind: 'raise', legions, fleets }),
  fault(board, { legions, fleets }) {
    const cost = (legions + fleets) * unitCost(board);
    if (cost === 0) return NO_UNITS;
    return cost > board.treasury ? `They would cost ${cost} talents, and the State has ${board.treasury}.` : null;
  },
  key: (_, { legions, fleets }) => `raise:${legions}/${fleets}`,
  pass(play, { legions, fleets }) {
    const { board } = play;
    const { fresh } = sessionOf(board);
    pay(play, 'state', 'bank', (legions + fleets) * unitCost(board), 'levy');
    raiseUnits(play, board.reserve, legions, fleets, 'levy');
    fresh.legions += legions;
    fresh.fleets += fleets;
    collectOnLevy(play, legions, fleets);
  },
};

export const scrap: BusinessRules<'scrap'> = {
  offer(board) {
    const { reserve } = board;
    const { fresh } = sessionOf(board);
    const old = {
      legions: Math.max(0, reserve.legions - fresh.legions),
      veterans: reserve.veterans,
      fleets: Math.max(0, reserve.fleets - fresh.fleets),
    };
    return unitsIn(old) > 0 ? forceFields(old) : null;
  },
  read: (answer) => ({ kind: 'scrap', force: forceOf(answer) }),
  fault: (_, { force }) => (unitsIn(force) === 0 ? NO_UNITS : null),
  key: (board, { force }) => `scrap:${forceKey(board, force)}`,
  pass(play, { force }) {
    const { scrapped } = sessionOf(play.board);
    scrapped.legions += legionsIn(force);
    scrapped.fleets += force.fleets;
    loseUnits(play, { at: 'reserve', force: play.board.reserve }, force, 'scrapped');
  },
};

export const refuseRhodes: BusinessRules<'refuse-rhodes'> = {
  offer: (board) => (board.rhodes?.turn === board.turn && !isRejected(board, 'refuse-rhodes') ? [] : null),
  read: () => ({ kind: 'refuse-rhodes' }),
  key: () => 'refuse-rhodes',
  pass: (play) => endAlliance(play, play.board.rhodes?.fleets ?? 0),
};

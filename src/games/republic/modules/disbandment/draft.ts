import { allocation, number, roomIn } from '../../../../kernel/decision.ts';
import { sum } from '../../../../kernel/lists.ts';
import type { BusinessRules } from '../../engine/business.ts';
import type { BusinessOf } from '../../model/business.ts';
import { tell } from '../../model/scene.ts';
import { getSenator } from '../../model/senators.ts';
import { bundleKey } from '../../phases/senate/business/bundles.ts';
import { mostToRaise, raise, unitCost } from '../../phases/senate/business/levies.ts';
import { sessionOf } from '../../phases/senate/sitting.ts';

export function levyOf({ legions, fleets, drafted }: BusinessOf<'draft'>): BusinessOf<'raise'> {
  return { kind: 'raise', legions: legions + sum(Object.values(drafted)), fleets };
}

/** A levy that empties the pool, and goes on to disbanded legions [2.04.3]. */
export const draftVeterans: BusinessRules<'draft'> = {
  offer(board) {
    const patrons = board.senators.filter(({ disbanded }) => disbanded > 0);
    // A legion scrapped in this phase cannot be raised again, so the pool cannot be emptied.
    if (patrons.length === 0 || board.noRecruitment || sessionOf(board).scrapped.legions > 0) return null;
    const spare = Math.floor(board.treasury / unitCost(board)) - board.pool.legions;
    if (spare < 1) return null;
    const shares = patrons.map(({ id, disbanded }) => ({ to: id, max: disbanded }));
    return [
      allocation('drafted', shares, 1, Math.min(spare, roomIn(shares))),
      number('fleets', 0, Math.min(spare - 1, mostToRaise(board).fleets)),
    ];
  },
  read({ drafted, fleets }, _, board) {
    const named = Object.entries(drafted).flatMap(([id, legions]) => (legions ? [[id, legions] as const] : []));
    return { kind: 'draft', legions: board.pool.legions, fleets, drafted: Object.fromEntries(named) };
  },
  fault: (board, business) => raise.fault?.(board, levyOf(business), false) ?? null,
  key: (_, { legions, fleets, drafted }) =>
    bundleKey('draft', [`${legions}/${fleets}`, ...Object.entries(drafted).map((entry) => entry.join('='))]),
  // Any patron's death refills the pool.
  stands: (board, { legions }) => board.pool.legions === legions,
  pass(play, business) {
    for (const [id, legions] of Object.entries(business.drafted)) {
      // He keeps the Oratory and Influence that they brought him.
      getSenator(play.board, id).disbanded -= legions;
      play.board.pool.legions += legions;
      tell(play, { type: 'disbanded', senator: id, legions: -legions, cause: 'draft' });
    }
    raise.pass(play, levyOf(business));
  },
};

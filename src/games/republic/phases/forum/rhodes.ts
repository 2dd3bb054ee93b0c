import { highest, isAmong } from '../../../../kernel/lists.ts';
import { endEvent } from '../../common/event-levels.ts';
import { forceOf, loseUnits, raiseUnits } from '../../common/forces.ts';
import { cardOfWar, findWar, isCivil } from '../../common/wars/series.ts';
import { fleetSupport, strengthOf } from '../../common/wars/strength.ts';
import { atLevel, RHODIAN_FLEETS } from '../../data/cards/events.ts';
import type { Play } from '../../engine/play.ts';
import { schedule } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import type { Board, War } from '../../model/board.ts';

const fleetsAt = (level: number) => atLevel(RHODIAN_FLEETS, level);

const fleetNeed = (board: Board, war: War) => fleetSupport(board, war) + strengthOf(board, war, 'sea');
const warsAtSea = (board: Board) => board.wars.filter((war) => !isCivil(war) && fleetNeed(board, war) > 0);

export function rhodesArrives(play: Play, level: number): void {
  const { board } = play;
  if (warsAtSea(board).length === 0) {
    if (level === 1) endEvent(play, 'rhodian-alliance');
    else board.events['rhodian-alliance']--;
    return;
  }
  const fleets = Math.min(board.pool.fleets, fleetsAt(level) - fleetsAt(level - 1));
  raiseUnits(play, board.reserve, 0, fleets, 'rhodian-alliance');
  board.rhodes ??= { fleets: 0, turn: board.turn, against: [] };
  board.rhodes.fleets += fleets;
}

/** That many fleets go: from the reserve first, and then as the HRAO picks. */
export function endAlliance(play: Play, fleets: number): void {
  const { board } = play;
  const fromReserve = Math.min(fleets, board.reserve.fleets);
  loseUnits(play, { at: 'reserve', force: board.reserve }, forceOf({ fleets: fromReserve }), 'rhodian-alliance');
  const units = fleets - fromReserve;
  if (units > 0)
    schedule(play, { type: 'lose-units', stage: 'choose', units, fleetsOnly: true, cause: 'rhodian-alliance' });
  board.rhodes = null;
  endEvent(play, 'rhodian-alliance');
}

export const rhodesWatches: Procedure<'rhodes-watches'> = {
  stages: {
    note({ board }) {
      if (board.rhodes)
        board.rhodes.against = highest(warsAtSea(board), (war) => fleetNeed(board, war)).map(({ id }) => id);
    },
  },
};

export const rhodesLeaves: Procedure<'rhodes-leaves'> = {
  stages: {
    leave(play) {
      const { board } = play;
      // A war that a province has driven off has left the Forum undefeated.
      const won = board.rhodes?.against.some((id) =>
        cardOfWar(id) ? isAmong(board.discards, id) : !findWar(board, id),
      );
      if (won || warsAtSea(board).length === 0) endAlliance(play, fleetsAt(board.events['rhodian-alliance']));
    },
  },
};

import { allocation, filled, roomIn, type Share } from '../../../../kernel/decision.ts';
import { forceOf, loseUnits, loyalStations } from '../../common/forces.ts';
import { ask, type Procedure } from '../../engine/procedure.ts';
import type { Board } from '../../model/board.ts';
import { hraoSeat } from '../../model/hrao.ts';

function stacks(board: Board, fleetsOnly: boolean): Share[] {
  return loyalStations(board)
    .flatMap(({ at, force }) => [
      { to: `${at}/fleets`, max: force.fleets },
      { to: `${at}/legions`, max: fleetsOnly ? 0 : force.legions },
      { to: `${at}/veterans`, max: fleetsOnly ? 0 : force.veterans.length },
    ])
    .filter(({ max }) => max > 0);
}

export const loseUnitsStep: Procedure<'lose-units'> = {
  stages: {
    choose: ask('lose-units', {
      sealed: true,
      who: ({ board }) => hraoSeat(board),
      form({ board }, { units, fleetsOnly }) {
        const shares = stacks(board, fleetsOnly);
        const lost = Math.min(units, roomIn(shares));
        return { fields: [allocation('units', shares, lost, lost)], fallback: { units: filled(shares, lost) } };
      },
      answer(play, { cause }, _, { units }) {
        for (const station of loyalStations(play.board)) {
          const of = (kind: string) => units[`${station.at}/${kind}`] || 0;
          const veterans = station.force.veterans.slice(0, of('veterans'));
          loseUnits(play, station, forceOf({ legions: of('legions'), veterans, fleets: of('fleets') }), cause);
        }
      },
    }),
  },
};

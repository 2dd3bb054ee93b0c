import { allocation, roomIn } from '../../../../kernel/decision.ts';
import { at } from '../../../../kernel/lists.ts';
import { changeMilitia, musterOf } from '../../common/militia.ts';
import { pay } from '../../common/money.ts';
import { actingGovernor, getProvince, sideOf } from '../../common/provinces.ts';
import { MILITIA_COST } from '../../data/advanced-rules.ts';
import { may } from '../../effects/ask.ts';
import type { Play } from '../../engine/play.ts';
import type { Form, Pause, Procedure } from '../../engine/procedure.ts';
import { ask } from '../../engine/procedure.ts';
import type { Answers } from '../../model/actions.ts';
import type { Board, Province } from '../../model/board.ts';
import type { Senator } from '../../model/senator.ts';
import { getSenator, isAligned } from '../../model/senators.ts';
import type { StepOf } from '../../model/state.ts';
import { yields } from '../../phases/revenue/income.ts';

/** Nothing if an event has cancelled its income, and nothing for a rebel, who has pocketed it. */
export function localTaxesOf(board: Board, province: Province): number {
  return actingGovernor(board, province) && yields(board, province) ? sideOf(province).localTaxes : 0;
}

/** The taxes must be spent, and the governor may add his own money [2.02.3]. */
function buildingForm(board: Board, province: Province, governor: Senator): Form<'build-militia'> {
  const { maxArmies, maxFleets } = sideOf(province);
  const room = { armies: maxArmies - province.militia.armies, fleets: maxFleets - province.militia.fleets };
  const shares = Object.entries(room).map(([to, max]) => ({ to, max }));
  const taxes = localTaxesOf(board, province);
  const unitsFor = (talents: number) => Math.min(roomIn(shares), Math.floor(talents / MILITIA_COST));
  const least = unitsFor(taxes);
  const most = isAligned(governor) ? unitsFor(taxes + governor.talents) : least;
  // Army, fleet, army and so on, as an unaligned governor builds.
  const fleets = Math.min(room.fleets, Math.max(Math.floor(least / 2), least - room.armies));
  return {
    fields: [allocation('units', shares, least, most)],
    fallback: { units: { armies: least - fleets, fleets } },
  };
}

function build(play: Play, province: Province, governor: Senator, { units }: Answers['build-militia']): void {
  const price = MILITIA_COST * ((units.armies ?? 0) + (units.fleets ?? 0));
  pay(play, governor, 'bank', Math.max(0, price - localTaxesOf(play.board, province)), 'militia');
  changeMilitia(play, musterOf(province), units, 'local-taxes');
}

/** Asks the governor of each of a step's provinces in turn. */
export function askToBuild<S extends StepOf<'local-taxes' | 'rebel-revenue'>>(): Pause<S> {
  const next = (board: Board, { provinces }: S) => {
    const province = getProvince(board, at(provinces, 0));
    return [province, getSenator(board, province.governor ?? '')] as const;
  };
  return ask('build-militia', {
    who: ({ board }, step) => (step.provinces.length > 0 ? next(board, step)[1].seat : null),
    form: ({ board }, step) => buildingForm(board, ...next(board, step)),
    answer(play, step, _, answer) {
      build(play, ...next(play.board, step), answer);
      step.provinces.shift();
      return 'again';
    },
  });
}

/** [2.02.2] */
export const localTaxes: Procedure<'local-taxes'> = {
  stages: {
    list(play, step) {
      const { board } = play;
      for (const province of board.provinces) {
        const governor = actingGovernor(board, province);
        if (!governor || !may(board, 'prosper', null, { province })) continue;
        if (isAligned(governor)) step.provinces.push(province.id);
        else build(play, province, governor, buildingForm(board, province, governor).fallback);
      }
    },
    build: askToBuild(),
  },
};

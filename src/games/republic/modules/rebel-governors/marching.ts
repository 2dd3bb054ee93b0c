import { choice } from '../../../../kernel/decision.ts';
import { unitsIn } from '../../common/forces.ts';
import { getProvince, sideOf } from '../../common/provinces.ts';
import { rebelSeat, revoltOf, strongholdOf } from '../../common/revolt.ts';
import { evacuate } from '../../common/wars/commands.ts';
import { findWar, getWar } from '../../common/wars/series.ts';
import type { ProvinceId } from '../../data/cards/ids.ts';
import type { Play } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { ask } from '../../engine/procedure.ts';
import type { Board, Province } from '../../model/board.ts';
import { isProsecuted } from '../../phases/combat/phase.ts';
import { joinMarch, land, rebelProvinces, tellCourse } from './provinces.ts';

/** Forces from a province with a navy of its own go by sea, and the Senate's fleets can stop them. */
export function goesBySea(province: Province): boolean {
  return sideOf(province).navalStrength > 0;
}

function setOut(play: Play, province: Province): void {
  const { board } = play;
  if (!goesBySea(province)) {
    land(play, province);
    return;
  }
  // The Senate can send an army to meet a Primary Rebel who is at sea, so his forces count as marching already.
  if (province.governor === revoltOf(board).primary) joinMarch(board, province);
  province.expedition = 'at-sea';
  tellCourse(play, province, 'sails');
  const front = findWar(board, province.id);
  if (front) evacuate(play, front, 'civil-war');
}

/** [2.03.7, 2.03.8] */
export const marchOrStay: Procedure<'march-or-stay'> = {
  stages: {
    choose: ask('march-on-rome', {
      who: ({ board }) => (strongholdOf(board) ? rebelSeat(board) : null),
      form: () => ({ fields: [choice('march', [true, false])], fallback: { march: false } }),
      answer(play, { atOnce }, _, { march }) {
        const province = strongholdOf(play.board) as Province;
        if (march) (atOnce ? land : setOut)(play, province);
        else tellCourse(play, province, 'stays');
      },
    }),
  },
};

function couldReinforce(board: Board): ProvinceId[] {
  return rebelProvinces(board)
    .filter(({ governor }) => governor !== board.revolt?.primary)
    .filter(({ garrison, militia }) => unitsIn(garrison) + militia.armies + militia.fleets > 0)
    .map(({ id }) => id);
}

/** [2.03.71] */
export const reinforceRebel: Procedure<'reinforce-rebel'> = {
  stages: {
    choose: ask('reinforce-rebel', {
      who: ({ board }) => rebelSeat(board),
      form: ({ board }) => ({ fields: [choice('from', [null, ...couldReinforce(board)])], fallback: { from: null } }),
      answer(play, _step, _seat, { from }) {
        if (from) setOut(play, getProvince(play.board, from));
      },
    }),
    forget({ board }) {
      revoltOf(board).stalled = false;
    },
  },
};

/** A rebel who stays at home is prosecuted by the army sent against his own province [2.03.8]. */
export const noteSieges: Procedure<'note-sieges'> = {
  stages: {
    note({ board }) {
      const front = findWar(board, strongholdOf(board)?.id ?? null);
      if (front && isProsecuted(board, front)) getWar(board, 'civil-war').checked = true;
    },
  },
};

import { sum, sumOf } from '../../../../kernel/lists.ts';
import { forceOf, loseUnits, moveUnits } from '../../common/forces.ts';
import type { Muster } from '../../common/militia.ts';
import { musterOf, provincialShare } from '../../common/militia.ts';
import { getProvince, sideOf } from '../../common/provinces.ts';
import { rebelSeat, revoltOf } from '../../common/revolt.ts';
import { omens, throwDice } from '../../common/rolls.ts';
import { evacuate } from '../../common/wars/commands.ts';
import type { Battle } from '../../common/wars/results.ts';
import { isRout, judge, lossFrom } from '../../common/wars/results.ts';
import { getWar } from '../../common/wars/series.ts';
import { BATTLE_DICE } from '../../data/battles.ts';
import type { Play } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { ask } from '../../engine/procedure.ts';
import type { Board, Province } from '../../model/board.ts';
import { tell } from '../../model/scene.ts';
import { getSenator } from '../../model/senators.ts';
import { openFront } from './declaring.ts';
import { giveUpMilitia, givingUp, militiaShares } from './giving-up.ts';
import { land, moveMilitia, tellCourse } from './provinces.ts';

/** The provincial fleets at sea: the province's own, and those that the Primary Rebel has. */
function flotillas(board: Board, province: Province): Muster[] {
  const { primary, militia } = revoltOf(board);
  return [musterOf(province), { at: primary, militia }];
}

/** The reserve's fleets against a force that is at sea. Nobody's Military counts [2.03.72]. */
export function interceptionOf(board: Board, province: Province): Battle {
  const provincial = sumOf(flotillas(board, province), ({ militia }) => militia.fleets);
  return {
    kind: 'sea',
    rome: [{ source: 'fleets', amount: board.reserve.fleets }],
    enemy: [
      { source: 'rebel-base-strength', amount: sideOf(province).navalStrength },
      { source: 'rebel-provincial-fleets', amount: provincial },
      { source: 'rebel-fleets', amount: revoltOf(board).army.fleets },
    ],
    omens: omens(board),
    disaster: [],
    standoff: [],
    allyDeserts: 0,
    enemysAllyDeserts: 0,
  };
}

function turnBack(play: Play, province: Province): void {
  const { board } = play;
  const { primary, army, militia } = revoltOf(board);
  province.expedition = null;
  tellCourse(play, province, 'turned-back');
  openFront(board, province);
  if (province.governor !== primary) return;
  moveUnits(army, province.garrison);
  moveMilitia(militia, province.militia);
  getSenator(board, primary).place = 'province';
  const war = getWar(board, 'civil-war');
  evacuate(play, war, 'civil-war');
  war.checked = true;
}

export const interception: Procedure<'interception'> = {
  stages: {
    fight(play, step) {
      const { board } = play;
      const { reserve } = board;
      if (reserve.fleets === 0) return 'arrive';
      const province = getProvince(board, step.province);
      const dice = throwDice(play, BATTLE_DICE);
      const outcome = judge(interceptionOf(board, province), sum(dice));
      const { modifiers, total, result } = outcome;
      tell(play, { type: 'battle', commander: null, war: 'civil-war', kind: 'sea', dice, modifiers, total, result });
      step.lands = result !== 'victory';
      loseUnits(
        play,
        { at: 'reserve', force: reserve },
        forceOf({ fleets: lossFrom(outcome, reserve.fleets) }),
        'battle',
      );

      const { primary, army } = revoltOf(board);
      const provincial = sumOf(flotillas(board, province), ({ militia }) => militia.fleets);
      const sunk = isRout(total) ? 0 : lossFrom(outcome, provincial + army.fleets);
      step.sunk = provincialShare(sunk, provincial, army.fleets);
      loseUnits(play, { at: primary, force: army }, forceOf({ fleets: sunk - step.sunk }), 'battle');
      return 'sink';
    },
    sink: ask('give-up-units', {
      sealed: true,
      who: ({ board }) => rebelSeat(board),
      form: ({ board }, { province, sunk }) =>
        givingUp(militiaShares(flotillas(board, getProvince(board, province)), ['fleets']), sunk),
      answer: (play, { province }, _, { units }) =>
        giveUpMilitia(play, flotillas(play.board, getProvince(play.board, province)), units, 'battle'),
    }),
    arrive: (play, { province, lands }) => (lands ? land : turnBack)(play, getProvince(play.board, province)),
  },
};

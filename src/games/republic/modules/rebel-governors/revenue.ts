import { roomIn } from '../../../../kernel/decision.ts';
import { sumOf } from '../../../../kernel/lists.ts';
import type { Station } from '../../common/forces.ts';
import { moveUnits, unitsIn } from '../../common/forces.ts';
import type { Muster } from '../../common/militia.ts';
import { musterOf } from '../../common/militia.ts';
import { pay } from '../../common/money.ts';
import { sideOf } from '../../common/provinces.ts';
import { rebelSeat, revoltOf } from '../../common/revolt.ts';
import { rollFormula } from '../../common/rolls.ts';
import { UPKEEP } from '../../data/figures.ts';
import { mayOrTell, reckonAndTell } from '../../effects/ask.ts';
import type { Play } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { ask } from '../../engine/procedure.ts';
import type { Board, Province } from '../../model/board.ts';
import { copyForce } from '../../model/copy.ts';
import type { Modifier } from '../../model/modifiers.ts';
import { total } from '../../model/modifiers.ts';
import { tell } from '../../model/scene.ts';
import { findSenator, getSenator } from '../../model/senators.ts';
import type { State } from '../../model/state.ts';
import { ableToPay, hirelings, payUpkeep, rebelPurses } from '../../phases/revenue/rebel-upkeep.ts';
import { askToBuild } from '../provincial-wars/building.ts';
import { giveUpMilitia, givingUp, militiaShares, romanShares, romansIn } from './giving-up.ts';
import { rebelProvinces } from './provinces.ts';

/** Everywhere that the rebels have units. */
function camps(board: Board): (Station & Muster)[] {
  const { primary, army, militia } = revoltOf(board);
  const provinces = rebelProvinces(board).map((province) => ({ ...musterOf(province), force: province.garrison }));
  return [{ at: primary, force: army, militia }, ...provinces];
}

/** One bill for the whole revolt [2.03.6]. */
export function rebelBill(board: Board): Modifier[] {
  const sides = rebelProvinces(board).map(sideOf);
  const units: Modifier[] = [
    {
      source: 'base-strength',
      amount: sumOf(sides, ({ landStrength, navalStrength }) => landStrength + navalStrength),
    },
    { source: 'militia', amount: sumOf(camps(board), ({ militia }) => militia.armies + militia.fleets) },
    { source: 'forces', amount: sumOf(camps(board), ({ force }) => unitsIn(hirelings(board, force))) },
  ];
  return units.map(({ source, amount }) => ({ source, amount: UPKEEP * amount }));
}

const means = (state: State) => roomIn(rebelPurses(state, rebelSeat(state.board)));

function unitsUnpaid(state: State): number {
  return Math.max(0, Math.ceil((total(rebelBill(state.board)) - means(state)) / UPKEEP));
}

/** All that the province yields is his, and the State meets no loss [2.03.5]. */
function collect(play: Play, province: Province): void {
  const senator = getSenator(play.board, province.governor ?? '');
  const { spoils, stateIncome, localTaxes } = sideOf(province);
  const given = { senator, about: province.id };
  const plunder = mayOrTell(play, 'take-spoils', senator)
    ? reckonAndTell(play, 'spoils', senator, rollFormula(play, 'spoils', spoils, given)).value
    : 0;
  const talents = plunder + rollFormula(play, 'state-income', stateIncome, given) + localTaxes;
  pay(play, 'bank', senator, Math.max(0, talents), province.id);
}

export const rebelRevenue: Procedure<'rebel-revenue'> = {
  countsOn: (board, { stage }) => (stage === 'pay' ? ableToPay(board, 1) : null),
  stages: {
    collect(play) {
      for (const province of rebelProvinces(play.board)) collect(play, province);
    },
    release: ask('give-up-units', {
      sealed: true,
      who: ({ board }) => rebelSeat(board),
      form(state) {
        const shares = camps(state.board).flatMap(({ at, force }) =>
          romanShares({ at, force: hirelings(state.board, force) }),
        );
        return givingUp(shares, unitsUnpaid(state));
      },
      answer(play, _step, _seat, { units }) {
        const { released } = revoltOf(play.board);
        for (const camp of camps(play.board)) moveUnits(camp.force, released, romansIn(camp, units));
        if (unitsIn(released) > 0) tell(play, { type: 'legions-released', force: copyForce(released) });
      },
    }),
    disband: ask('give-up-units', {
      sealed: true,
      who: ({ board }) => rebelSeat(board),
      form: (state) => givingUp(militiaShares(camps(state.board), ['fleets', 'armies']), unitsUnpaid(state)),
      answer: (play, _step, _seat, { units }) => giveUpMilitia(play, camps(play.board), units, 'rebel-upkeep'),
    }),
    // Base strength is never lost, so a rebel who still cannot meet the bill pays what he has.
    pay: payUpkeep((state) => Math.min(total(rebelBill(state.board)), means(state))),
    list({ board }, step) {
      const atHome = ({ governor, expedition }: Province) =>
        findSenator(board, governor)?.place === 'province' && expedition !== 'at-sea';
      step.provinces = rebelProvinces(board)
        .filter(atHome)
        .map(({ id }) => id);
    },
    build: askToBuild(),
  },
};

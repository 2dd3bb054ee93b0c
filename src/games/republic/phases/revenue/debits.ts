import { sumOf } from '../../../../kernel/lists.ts';
import { collapse } from '../../common/ending.ts';
import { loseUnits, loyalUnits, unitsIn } from '../../common/forces.ts';
import { pay } from '../../common/money.ts';
import { activeWars } from '../../common/wars/series.ts';
import { LAND_BILLS } from '../../data/cards/land-bills.ts';
import { UPKEEP, WAR_COST } from '../../data/figures.ts';
import type { Play } from '../../engine/play.ts';
import { schedule } from '../../engine/play.ts';
import type { Board } from '../../model/board.ts';
import type { Cause, Source } from '../../model/causes.ts';
import { type Modifier, total } from '../../model/modifiers.ts';
import { tell } from '../../model/scene.ts';

/** What the State owes, in the order that it pays [1.06.53]. */
export function debitsOf(board: Board): Modifier<Source & Cause>[] {
  return [
    { source: 'provinces', amount: board.arrears },
    { source: 'wars', amount: WAR_COST * activeWars(board).length },
    { source: 'land-bills', amount: sumOf(board.landBills, (bill) => LAND_BILLS[bill].cost) },
    { source: 'forces', amount: UPKEEP * loyalUnits(board) },
  ];
}

export function payDebits(play: Play): void {
  const { board } = play;
  const debits = debitsOf(board);
  const shortfall = total(debits) - board.treasury;
  for (const { source, amount } of debits) pay(play, 'state', 'bank', Math.min(amount, board.treasury), source);
  board.arrears = 0;

  const released = board.revolt?.released;
  if (shortfall > 0) {
    if (released) loseUnits(play, { at: 'civil-war', force: released }, released, 'bankruptcy');
    const units = Math.min(loyalUnits(board), Math.ceil(shortfall / UPKEEP));
    collapse(play, 'bankruptcy', [
      { type: 'lose-units', stage: 'choose', units, fleetsOnly: false, cause: 'bankruptcy' },
    ]);
    return;
  }
  for (const bill of board.landBills) {
    if (LAND_BILLS[bill].once) tell(play, { type: 'land-bill-changed', bill, inForce: false });
  }
  board.landBills = board.landBills.filter((bill) => !LAND_BILLS[bill].once);
  if (released && unitsIn(released) > 0) schedule(play, { type: 'released-legions', stage: 'keep' });
}

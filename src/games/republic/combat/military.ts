import { roll } from '../basics/rolls.ts';
import type { Play } from '../flow/play.ts';
import { credit, permitted } from '../hooks/ask.ts';
import type { SenatorId } from '../state/parts.ts';
import type { MilitaryDice, Officer } from '../wars/armies.ts';
import { militaryOf } from '../wars/armies.ts';
import type { BattleKind } from './results.ts';

/** Rolls for those whose Military is not fixed, and tells which abilities count in this battle. */
export function rollForMilitary(play: Play, officers: readonly Officer[], kind: BattleKind): MilitaryDice {
  const dice: Record<SenatorId, number> = {};
  for (const officer of officers) {
    const { senator } = officer;
    if (permitted(play.board, 'roll-military', senator))
      dice[senator.id] = roll(play, 'military', 1, { senator }).total;
    credit(play, senator, militaryOf(play.board, officer, kind, dice).modifiers);
  }
  return dice;
}

import { pay } from '../basics/money.ts';
import { actingGovernor, isCorruptIn, sideOf, turnProvince } from '../basics/provinces.ts';
import { roll, rollFormula } from '../basics/rolls.ts';
import { changeInfluence } from '../basics/standing.ts';
import type { Play } from '../flow/play.ts';
import { applied, may, reckon } from '../hooks/ask.ts';
import type { Board, Province } from '../state/board.ts';

const DEVELOPS_ON = 6;
const DEVELOPERS_INFLUENCE = 3;

/** Whether it has any Spoils, State income or local taxes to give this turn. */
export function yields(board: Board, province: Province): boolean {
  return province.trouble !== 'barren' && may(board, 'prosper', null, { province });
}

/** [1.06.4] */
export function develop(play: Play, province: Province): void {
  const senator = actingGovernor(play.board, province);
  if (!senator || province.developed || province.trouble || !yields(play.board, province)) return;
  const honesty = { source: 'honest-governor', amount: isCorruptIn(play.board, senator, province) ? 0 : 1 };
  const modifiers = [honesty, ...applied(play, 'development-roll', senator, 0).modifiers];
  if (roll(play, 'development', 1, { senator, about: province.id, modifiers }).total < DEVELOPS_ON) return;
  turnProvince(play, province, true, 'development');
  changeInfluence(play, senator, DEVELOPERS_INFLUENCE, 'development');
}

/** A loss waits for the debits, so that senators can contribute first [1.06.51]. */
export function collectTaxes(play: Play, province: Province): void {
  const { board } = play;
  if (!actingGovernor(board, province) || !yields(board, province)) return;
  const rolled = rollFormula(play, 'state-income', sideOf(province).stateIncome, { about: province.id });
  const talents = reckon(board, 'state-income', null, rolled, { province: province.id }).value;
  if (talents > 0) pay(play, 'bank', 'state', talents, province.id);
  else board.arrears -= talents;
}

import { oneOf } from '../../../kernel/dice.ts';
import { forceOf, legionsIn, loseUnits, moveUnits } from '../basics/forces.ts';
import { actingGovernor, sideOf } from '../basics/provinces.ts';
import { withoutZeros } from '../basics/rolls.ts';
import { getSenator } from '../basics/senators.ts';
import type { Side } from '../combat/aftermath.ts';
import { drawCasualties, honour, promoteVeterans, takeLosses } from '../combat/aftermath.ts';
import { rollBattle } from '../combat/battle.ts';
import { rollForMilitary } from '../combat/military.ts';
import { type Play, tell } from '../flow/play.ts';
import type { Procedure } from '../flow/procedure.ts';
import { kill } from '../mortality/death.ts';
import type { Province } from '../state/board.ts';
import type { Officer } from '../wars/armies.ts';
import { loseProvince } from '../wars/province-revolt.ts';
import { getWar, isActive } from '../wars/series.ts';
import { endEvent } from './event-levels.ts';

const CAUSE = 'pretender-emerges';

export const pretender: Procedure<'pretender'> = {
  stages: {
    rise(play, { war }) {
      const { board } = play;
      const governed = board.provinces.filter((province) => actingGovernor(board, province));
      if (!isActive(getWar(board, war)) || governed.length === 0) return;
      const province = governed.length > 1 ? oneOf(play.dice, governed) : (governed[0] as Province);
      const { id, garrison } = province;
      const victorious = board.events[CAUSE] > 1;
      endEvent(play, CAUSE);

      if (victorious) loseUnits(play, { at: id, force: garrison }, garrison, CAUSE);
      if (legionsIn(garrison) > 0 && defend(play, province)) return;
      if (legionsIn(garrison) > 0) {
        tell(play, { type: 'units-moved', force: forceOf(garrison), from: id, to: 'reserve' });
        moveUnits(garrison, board.reserve);
      }
      loseProvince(play, province, CAUSE);
    },
  },
};

/** Says whether the garrison has won. A governor who rules through a legate takes no part. */
function defend(play: Play, province: Province): boolean {
  const { board } = play;
  const { id, garrison, byLegate } = province;
  const senator = getSenator(board, province.governor ?? '');
  const officers: Officer[] = byLegate ? [] : [{ senator, role: 'governor' }];
  const strength = sideOf(province).landStrength;
  const parts = withoutZeros([
    { source: id, amount: strength },
    { source: 'armies', amount: province.militia.armies },
  ]);
  const enemy = { id, strength: parts, numbers: [] };

  const army = { officers, force: garrison };
  const outcome = rollBattle(
    play,
    { commander: senator.id },
    army,
    enemy,
    'land',
    rollForMilitary(play, officers, 'land'),
  );
  const side: Side = { ...army, at: id, kind: 'land', result: outcome.result };
  const lost = takeLosses(play, side, outcome);
  if (outcome.result !== 'victory') return false;

  const { dead } = drawCasualties(play, lost, officers, false);
  promoteVeterans(play, side, dead);
  if (!byLegate && dead.length === 0) honour(play, senator, strength);
  kill(play, dead, 'battle');
  return true;
}

import { oneOf } from '../../../../kernel/dice.ts';
import { kill } from '../../common/death.ts';
import { endEvent } from '../../common/event-levels.ts';
import { forceOf, legionsIn, loseUnits, moveUnits } from '../../common/forces.ts';
import { actingGovernor, sideOf } from '../../common/provinces.ts';
import { withoutZeros } from '../../common/rolls.ts';
import { loseProvince } from '../../common/wars/activation.ts';
import type { Side } from '../../common/wars/aftermath.ts';
import { drawCasualties, honour, promoteVeterans, takeLosses } from '../../common/wars/aftermath.ts';
import type { Officer } from '../../common/wars/armies.ts';
import { rollForMilitary } from '../../common/wars/armies.ts';
import { rollBattle } from '../../common/wars/battle.ts';
import { getWar, isActive } from '../../common/wars/series.ts';
import type { Play } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import type { Province } from '../../model/board.ts';
import { tell } from '../../model/scene.ts';
import { getSenator } from '../../model/senators.ts';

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

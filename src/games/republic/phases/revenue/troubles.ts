import { capture } from '../../common/captivity.ts';
import { captures, drawChits } from '../../common/chits.ts';
import { kill } from '../../common/death.ts';
import { legionsIn, loseUnits } from '../../common/forces.ts';
import { landLosses } from '../../common/militia.ts';
import { actingGovernor, getProvince, sideOf, turnProvince, vacate } from '../../common/provinces.ts';
import { roll } from '../../common/rolls.ts';
import { loseProvince } from '../../common/wars/activation.ts';
import { loseTroops } from '../../common/wars/aftermath.ts';
import type { Officer } from '../../common/wars/armies.ts';
import { rollForMilitary, skillOf } from '../../common/wars/armies.ts';
import { atLevel, ORDER_KEPT_ON, RAIDS_HELD_ON } from '../../data/cards/events.ts';
import { PROVINCES } from '../../data/cards/provinces.ts';
import type { Play } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import type { Board, Province } from '../../model/board.ts';
import type { Modifier } from '../../model/modifiers.ts';
import { tell } from '../../model/scene.ts';
import type { Senator } from '../../model/senator.ts';
import type { StepOf } from '../../model/state.ts';

type Trouble = StepOf<'barbarian-raids' | 'internal-disorder'>;

function listing(struck: (province: Province) => boolean) {
  return ({ board }: { board: Board }, step: Trouble) => {
    step.provinces = board.provinces.filter(struck).map(({ id }) => id);
  };
}

/** One province at a time, since a governor's death may have to be answered before the next. */
function eachGoverned(strike: (play: Play, province: Province, governor: Senator) => void) {
  return (play: Play, step: Trouble) => {
    const id = step.provinces.shift();
    if (!id) return 'done';
    const province = getProvince(play.board, id);
    const governor = actingGovernor(play.board, province);
    if (governor) strike(play, province, governor);
    return 'again';
  };
}

function raid(play: Play, province: Province, senator: Senator): void {
  const { board } = play;
  const { id, garrison, militia } = province;
  const officers: Officer[] = [{ senator, role: 'governor' }];
  const modifiers: Modifier[] = [
    { source: id, amount: sideOf(province).landStrength },
    { source: 'legions', amount: 2 * legionsIn(garrison) },
    { source: 'armies', amount: militia.armies },
    { source: 'military', amount: skillOf(board, officers, 'land', rollForMilitary(play, officers, 'land')) },
  ];
  const { total, dice } = roll(play, 'barbarian-raids', 2, { senator, about: id, modifiers });
  province.trouble = 'raided';
  if (total >= atLevel(RAIDS_HELD_ON, board.events['barbarian-raids'])) return;

  const [black = 0] = dice;
  province.trouble = 'barren';
  tell(play, { type: 'province-overrun', province: id });
  turnProvince(play, province, false, 'barbarian-raids');
  const toll = { land: landLosses(black, militia, garrison), fleets: 0 };
  loseTroops(play, { at: id, force: garrison, militia }, toll, 'barbarian-raids');

  const chits = drawChits(play, black, 'barbarian-raids');
  if (!chits.includes(senator.number)) return;
  const captured = captures(chits, senator);
  if (!province.byLegate && captured) capture(play, senator, 'barbarian-raids');
  else if (!province.byLegate) kill(play, [senator], 'barbarian-raids');
  else if (!captured) vacate(play, province, 'barbarian-raids');
}

export const barbarianRaids: Procedure<'barbarian-raids'> = {
  stages: { list: listing(({ id }) => PROVINCES[id].frontier), raid: eachGoverned(raid) },
};

function disorder(play: Play, province: Province, senator: Senator): void {
  const { id, garrison } = province;
  province.trouble = 'barren';
  const modifiers: Modifier[] = [{ source: 'legions', amount: legionsIn(garrison) }];
  const { total } = roll(play, 'internal-disorder', 1, { senator, about: id, modifiers });
  if (total >= atLevel(ORDER_KEPT_ON, play.board.events['internal-disorder'])) return;
  loseUnits(play, { at: id, force: garrison }, garrison, 'internal-disorder');
  loseProvince(play, province, 'internal-disorder');
}

export const internalDisorder: Procedure<'internal-disorder'> = {
  stages: { list: listing(({ developed }) => !developed), roll: eachGoverned(disorder) },
};

import { choice } from '../../../../kernel/decision.ts';
import { at, remove } from '../../../../kernel/lists.ts';
import { capture, offerLastRansom } from '../../common/captivity.ts';
import { kill } from '../../common/death.ts';
import { unitsIn } from '../../common/forces.ts';
import { actingGovernor, getProvince, vacate } from '../../common/provinces.ts';
import { rankByDice } from '../../common/rolls.ts';
import { setStatus } from '../../common/wars/activation.ts';
import type { Side } from '../../common/wars/aftermath.ts';
import { drawCasualties, honour, promoteVeterans, senatorsAmong, takeLosses } from '../../common/wars/aftermath.ts';
import type { Army } from '../../common/wars/armies.ts';
import { provincialArmy, rollForMilitary, unitParts } from '../../common/wars/armies.ts';
import type { Enemy } from '../../common/wars/battle.ts';
import { battleOf, enemyOf, rollBattle } from '../../common/wars/battle.ts';
import { evacuate } from '../../common/wars/commands.ts';
import { clearWar, shuffleBack } from '../../common/wars/removal.ts';
import type { Battle } from '../../common/wars/results.ts';
import {
  activeWars,
  cardOfWar,
  earliestOfEachSeries,
  findWar,
  getWar,
  isActive,
  match,
} from '../../common/wars/series.ts';
import { fleetSupport, leadersWith, nextBattle, printedStrength } from '../../common/wars/strength.ts';
import type { BattleKind } from '../../data/battles.ts';
import { isSetback } from '../../data/battles.ts';
import { ERAS } from '../../data/cards/card.ts';
import { TOP_OF_THE_PILE } from '../../data/figures.ts';
import { react } from '../../effects/ask.ts';
import type { Play } from '../../engine/play.ts';
import { schedule } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { ask } from '../../engine/procedure.ts';
import type { Board, Province, War } from '../../model/board.ts';
import { total } from '../../model/modifiers.ts';
import type { EnemyId } from '../../model/parts.ts';
import { tell } from '../../model/scene.ts';
import { withdraw } from '../../phases/senate/business/movements.ts';
import { defenderAgainst, freeAllies } from './allies.ts';

const CAUSE = 'provincial-wars';

/** In random order, except that the wars of a series keep theirs [2.02.41]. */
function orderOfBattles(play: Play): EnemyId[] {
  const { board } = play;
  const loose = activeWars(board).filter((war) => !war.held && defenderAgainst(board, war));
  const drawn = rankByDice(
    play,
    'order-of-wars',
    loose.map(({ id }) => id),
  );
  return drawn.map((id) => {
    const slot = getWar(board, id);
    const first = at(earliestOfEachSeries(loose.filter((war) => war === slot || match(war, slot))), 0);
    remove(loose, first);
    return first.id;
  });
}

/** [2.02.4] */
export const provincialBattles: Procedure<'provincial-battles'> = {
  stages: {
    list(play, step) {
      step.wars = orderOfBattles(play);
    },
    next(play, { wars }) {
      if (wars.length === 0) return 'done';
      const war = findWar(play.board, wars.shift() ?? null);
      const province = war && isActive(war) && defenderAgainst(play.board, war);
      if (province) schedule(play, { type: 'provincial-battle', stage: 'ransoms', province: province.id, war: war.id });
      return 'again';
    },
  },
};

function sidesIn(board: Board, province: Province, war: War, kind: BattleKind): [Army, Enemy] {
  const army = provincialArmy(board, province);
  const outOfReach = kind === 'land' && total(unitParts(army, 'sea')) < fleetSupport(board, war);
  return [army, { ...enemyOf(board, war, kind), outOfReach }];
}

/** The battle that a province would fight against a war, as things stand. Null if it has no ship to fight it with. */
export function provincialBattleOf(
  board: Board,
  province: Province,
  war: War,
  kind = nextBattle(board, war),
): Battle | null {
  const [army, enemy] = sidesIn(board, province, war, kind);
  return kind === 'sea' && total(unitParts(army, kind)) === 0 ? null : battleOf(board, army, enemy, kind);
}

/** Says whether the province has won at sea, and the war goes on. */
function fight(play: Play, province: Province, war: War): boolean {
  const { board } = play;
  const kind = nextBattle(board, war);
  if (!provincialBattleOf(board, province, war)) return fall(play, province, war);

  const [army, enemy] = sidesIn(board, province, war, kind);
  const [governor] = senatorsAmong(army.officers);
  const attacker = { commander: governor?.id ?? null, province: province.id };
  const outcome = rollBattle(play, attacker, army, enemy, kind, rollForMilitary(play, army.officers, kind));
  const { result } = outcome;
  const side: Side = { ...army, at: province.id, kind, result };
  if (isSetback(result)) war.spent.push(outcome.natural);
  const lost = takeLosses(play, side, outcome);
  react(play, 'fought', { war, kind, result, lost });
  if (result === 'defeat') return fall(play, province, war);

  const won = result === 'victory';
  const { dead, captured } = governor ? drawCasualties(play, lost, army.officers, !won) : { dead: [], captured: [] };
  const routs = won && (kind === 'land' || printedStrength(board, war, 'land') === 0);
  if (routs) promoteVeterans(play, { ...side, kind: 'land' }, dead);
  if (won && governor && dead.length === 0) honour(play, governor, printedStrength(board, war, kind));
  if (won && kind === 'sea') Object.assign(war, { navalVictory: true, checked: true });
  if (routs) driveOff(play, war);
  for (const senator of captured) capture(play, senator, war.id);
  kill(play, dead, 'battle');
  return won && !routs;
}

/** [2.02.412] */
function fall(play: Play, province: Province, war: War): false {
  const { board } = play;
  const { id, garrison } = province;
  tell(play, { type: 'province-fell', province: id, war: war.id });
  board.allies.push({ province: id, war: war.id });
  if (unitsIn(garrison) > 0) withdraw(play, { at: id, force: garrison }, garrison);
  kill(play, senatorsAmong(provincialArmy(board, province).officers), 'battle');
  if (province.governor !== null) vacate(play, province, CAUSE);
  return false;
}

/** The war is not defeated, and keeps its allies for as long as it can come back [2.02.414]. */
function driveOff(play: Play, war: War): void {
  const { board, state } = play;
  const card = cardOfWar(war.id);
  if (!card || (leadersWith(board, war).length === 0 && !activeWars(board).some((other) => match(war, other)))) {
    evacuate(play, war, CAUSE);
    setStatus(play, war, 'inactive', CAUSE);
    return;
  }
  clearWar(play, war, false, CAUSE, () => {
    const next = state.drawPile.find(({ section }) => section && ERAS.indexOf(section) > ERAS.indexOf(board.era));
    const left = next ? state.drawPile.indexOf(next) : state.drawPile.length;
    if (left > TOP_OF_THE_PILE) return shuffleBack(play, card.id);
    if (next) return shuffleBack(play, card.id, left);
    // Among the discards it would count as defeated.
    state.unused.push(card.id);
    freeAllies(play, card.id);
  });
}

/** [2.02.41] */
export const provincialBattle: Procedure<'provincial-battle'> = {
  stages: {
    ransoms: (play, { war }) => offerLastRansom(play, war),
    fight: (play, { province, war }) =>
      fight(play, getProvince(play.board, province), getWar(play.board, war)) ? 'pursue' : 'done',
    pursue: ask('pursue', {
      who: ({ board }, { province }) => actingGovernor(board, getProvince(board, province))?.seat,
      form: () => ({ fields: [choice('attack', [true, false])], fallback: { attack: false } }),
      answer: (_play, _step, _seat, { attack }) => (attack ? 'ransoms' : 'done'),
    }),
  },
};

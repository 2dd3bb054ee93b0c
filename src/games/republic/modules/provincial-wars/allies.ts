import { sumOf } from '../../../../kernel/lists.ts';
import { changeMilitia, musterOf } from '../../common/militia.ts';
import { findProvince, getProvince, isLoyalProvince, layWaste, sideOf } from '../../common/provinces.ts';
import { cardOfWar, isActive, isCivil } from '../../common/wars/series.ts';
import type { BattleKind } from '../../data/battles.ts';
import type { Happenings } from '../../effects/queries.ts';
import type { Board, Province, War } from '../../model/board.ts';
import type { EnemyId } from '../../model/parts.ts';
import type { Scene } from '../../model/scene.ts';
import { tell } from '../../model/scene.ts';

/** The provinces that have fallen to a war, earliest first. */
export function alliesOf(board: Board, war: EnemyId): Province[] {
  return board.allies.filter((ally) => ally.war === war).map(({ province }) => getProvince(board, province));
}

/** Those whose forces fight for a war: its allies, or a province in revolt itself. */
function levyingFor(board: Board, war: EnemyId): Province[] {
  const own = findProvince(board, war);
  return own ? [own] : alliesOf(board, war);
}

/** What they add to it. A province in revolt has its base strength already [2.02.412]. */
export function alliedStrength(board: Board, war: EnemyId, kind: BattleKind): number {
  const base = sumOf(alliesOf(board, war), (ally) => sideOf(ally)[kind === 'land' ? 'landStrength' : 'navalStrength']);
  return base + sumOf(levyingFor(board, war), ({ militia }) => (kind === 'land' ? militia.armies : militia.fleets));
}

/** Unit for unit with the attacker, where he has neither lost the battle nor won the war. */
export function bleedAllies(scene: Scene, { war, kind, result, lost }: Happenings['fought']): void {
  const bleeds = result === 'stalemate' || result === 'standoff' || (result === 'victory' && kind === 'sea');
  if (!bleeds || isCivil(war)) return;
  let { land, fleets: ships } = lost;
  for (const province of levyingFor(scene.board, war.id)) {
    const armies = Math.min(land, province.militia.armies);
    const fleets = Math.min(ships, province.militia.fleets);
    changeMilitia(scene, musterOf(province), { armies: -armies, fleets: -fleets }, 'battle');
    land -= armies;
    ships -= fleets;
  }
}

export function freeAllies(scene: Scene, war: EnemyId): void {
  const { board } = scene;
  for (const province of alliesOf(board, war)) {
    tell(scene, { type: 'province-regained', province: province.id, cause: war });
    layWaste(scene, province, war);
  }
  board.allies = board.allies.filter((ally) => ally.war !== war);
}

/** The active wars that have a loyal province on their lists [2.02.4]. */
export function attackersOf(board: Board, province: Province): War[] {
  const wars = board.wars.filter((war) => isActive(war) && cardOfWar(war.id)?.attacks.includes(province.id));
  return wars.length > 0 && isLoyalProvince(board, province) ? wars : [];
}

/** The first loyal province on a war's list, passing over any that was won in this Combat Phase. */
export function defenderAgainst(board: Board, war: War): Province | undefined {
  const isNew = ({ conquered }: Province) => board.phase === 'combat' && conquered === board.turn;
  return (cardOfWar(war.id)?.attacks ?? [])
    .flatMap((id) => findProvince(board, id) ?? [])
    .find((province) => isLoyalProvince(board, province) && !isNew(province));
}

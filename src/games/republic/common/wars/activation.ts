import type { LeaderId, WarId } from '../../data/cards/ids.ts';
import { WARS } from '../../data/cards/wars.ts';
import type { Play } from '../../engine/play.ts';
import type { Board, Leader, Province, War } from '../../model/board.ts';
import type { Cause } from '../../model/causes.ts';
import type { EnemyId } from '../../model/parts.ts';
import { type Scene, tell } from '../../model/scene.ts';
import { findSenator } from '../../model/senators.ts';
import { destroyConcession } from '../concessions.ts';
import { kill } from '../death.ts';
import { noForce } from '../forces.ts';
import { allExist, findProvince, vacate } from '../provinces.ts';
import { cardOfWar, earliestOfEachSeries, isActive, isCivil, match } from './series.ts';
import { isHisWar } from './strength.ts';

/** What a war remembers of one Combat Phase, before it begins. */
export function unfought() {
  return { spent: [], foughtOnLand: false, foughtAtSea: false, abandoned: false, held: false, checked: false };
}

/** Puts an inactive war in the Forum, and tells nobody. */
export function addWar(board: Board, id: EnemyId, revolt: boolean): War {
  const war: War = {
    id,
    status: 'inactive',
    unprosecuted: false,
    navalVictory: false,
    revolt,
    leaderless: noForce(),
    ...unfought(),
  };
  board.wars.push(war);
  return war;
}

export function setStatus(scene: Scene, war: War, status: War['status'], cause: Cause): void {
  war.status = status;
  tell(scene, { type: 'war-changed', war: war.id, status, cause });
}

export function activate(scene: Scene, war: War, cause: Cause): void {
  if (isActive(war) || isCivil(war)) return;
  setStatus(scene, war, 'active', cause);
  rallyLeaders(scene);
  const grain = cardOfWar(war.id)?.destroysConcession;
  if (grain) destroyConcession(scene, grain, war.id);
}

/** Of several matching wars woken by one cause, the earliest turns active and the rest imminent [1.07.3321]. */
export function wake(scene: Scene, wars: readonly War[], cause: Cause): void {
  const first = earliestOfEachSeries(wars);
  for (const war of wars) {
    if (first.includes(war)) activate(scene, war, cause);
    else setStatus(scene, war, 'imminent', cause);
  }
}

export function inactiveWars(board: Board): War[] {
  return board.wars.filter(({ status }) => status === 'inactive');
}

export function moveLeader(scene: Scene, leader: Leader, to: Leader['place']): void {
  leader.place = to;
  tell(scene, { type: 'enemy-leader-moved', leader: leader.id, to });
}

/** Leaders in the Curia join any active war of theirs [1.07.341]. */
export function rallyLeaders(scene: Scene): void {
  const { board } = scene;
  for (const leader of board.leaders) {
    const called = leader.place === 'curia' && board.wars.some((war) => isActive(war) && isHisWar(board, leader, war));
    if (called) moveLeader(scene, leader, 'war');
  }
}

export function addLeader(board: Board, id: LeaderId): Leader {
  const leader: Leader = { id, place: 'curia', refuge: 0, hosts: [], ally: null };
  board.leaders.push(leader);
  return leader;
}

/** [1.07.341] */
export function placeLeader(scene: Scene, id: LeaderId): void {
  const { board } = scene;
  const leader = addLeader(board, id);
  const his = board.wars.filter((war) => isHisWar(board, leader, war));
  if (his.some(isActive)) rallyLeaders(scene);
  else
    wake(
      scene,
      his.filter(({ status }) => status === 'inactive'),
      id,
    );
  if (leader.place === 'curia') moveLeader(scene, leader, 'curia');
}

/** [1.07.33] */
export function placeWar(scene: Scene, id: WarId): void {
  const { board } = scene;
  const { revolt, revoltIfProvince, needsProvinces, starts, activatesSeriesWars } = WARS[id];
  const war = addWar(board, id, revolt || (revoltIfProvince !== null && !!findProvince(board, revoltIfProvince)));
  const matching = board.wars.filter((other) => match(war, other));
  const led = board.leaders.some((leader) => leader.place !== 'refuge' && isHisWar(board, leader, war));

  if (!allExist(board, needsProvinces)) {
    setStatus(scene, war, 'dormant', 'drawn');
  } else if (matching.length > 0) {
    setStatus(scene, war, 'imminent', 'drawn');
    wake(
      scene,
      matching.filter(({ status }) => status === 'inactive'),
      id,
    );
  } else if (led || starts !== 'inactive') {
    activate(scene, war, 'drawn');
  } else {
    setStatus(scene, war, 'inactive', 'drawn');
  }
  if (activatesSeriesWars)
    wake(
      scene,
      inactiveWars(board).filter((other) => cardOfWar(other.id)?.series),
      id,
    );
}

/** The wars that were waiting for a province that now exists. */
export function wakeDormantWars(scene: Scene): void {
  const { board } = scene;
  const due = board.wars.filter(
    (war) => war.status === 'dormant' && allExist(board, cardOfWar(war.id)?.needsProvinces),
  );
  wake(scene, due, 'province');
}

/** The province becomes an active war. Its governor dies, unless he ruled it through a legate. */
export function loseProvince(play: Play, province: Province, cause: Cause): void {
  const governor = findSenator(play.board, province.governor);
  if (governor && !province.byLegate) kill(play, [governor], cause);
  else if (governor) vacate(play, province, cause);
  activate(play, addWar(play.board, province.id, true), cause);
}

import type { Answers } from '../actions.ts';
import { forfeitConcessions } from '../basics/concessions.ts';
import { moveUnits, noForce } from '../basics/forces.ts';
import { rememberHrao } from '../basics/hrao.ts';
import { provincesOf, vacate } from '../basics/provinces.ts';
import { findSenator, getSenator, idsOf, inRome, senatorsOf } from '../basics/senators.ts';
import { changeKnights } from '../basics/standing.ts';
import type { Scene } from '../flow/play.ts';
import { enclosing, tell } from '../flow/play.ts';
import type { View } from '../flow/view.ts';
import type { Board } from '../state/board.ts';
import type { Aligned, Office, Senator } from '../state/senator.ts';
import { activate, addWar } from '../wars/activation.ts';
import { getCommand, leaveArmy } from '../wars/commands.ts';
import { gatherVeterans } from './veterans.ts';

/** Those who may join the Primary Rebel. A Master of Horse needs his Dictator to rebel too [1.11.32]. */
export function possibleRebels(board: Board, primary: Aligned): Aligned[] {
  const free = senatorsOf(board, primary.seat).filter(({ id }) => id !== board.consulForLife?.senator);
  const hasDictator = free.some(({ office }) => office === 'dictator');
  return free.filter((senator) => senator !== primary && (hasDictator || senator.office !== 'master-of-horse'));
}

export function faultInJoining(view: View, { senators }: Answers['join-revolt']): string | null {
  const rebels = [enclosing(view, 'declarations').declarer, ...senators];
  const joins = (office: Office) => rebels.some((id) => findSenator(view.board, id)?.office === office);
  return joins('master-of-horse') && !joins('dictator') ? 'A Master of Horse can rebel only with his Dictator.' : null;
}

/** [1.11.33, 1.11.34] */
export function beginRevolt(scene: Scene, primary: Senator, secondaries: readonly Senator[]): void {
  const { board } = scene;
  const rebels = [primary, ...secondaries];
  const lieutenant = primary.office === 'dictator' && secondaries.find(({ office }) => office === 'master-of-horse');
  const army = noForce();
  rememberHrao(board);
  tell(scene, { type: 'revolt-began', primary: primary.id, secondaries: idsOf(secondaries) });
  moveUnits(getCommand(board, primary.id).force, army);
  board.revolt = { primary: primary.id, lieutenant: lieutenant ? lieutenant.id : null, army, released: noForce() };

  // All are marked first, so that a Master of Horse among them is not sent home.
  for (const rebel of rebels) rebel.rebel = true;
  for (const rebel of rebels) forfeit(scene, rebel);
  const sworn = board.allegiances.filter(({ senator }) => getSenator(board, senator).rebel).map(({ legion }) => legion);
  const elsewhere = sworn.filter((legion) => !army.veterans.includes(legion));
  gatherVeterans(scene, elsewhere, army, primary.id);
  activate(scene, addWar(board, 'civil-war', true), 'revolt');
}

function forfeit(scene: Scene, rebel: Senator): void {
  leaveArmy(scene, rebel);
  forfeitConcessions(scene, rebel, 'revolt');
  changeKnights(scene, rebel, -rebel.knights, 'revolt');
  for (const province of provincesOf(scene.board, rebel)) if (province.byLegate) vacate(scene, province, 'revolt');
  rebel.office = null;
  if (inRome(rebel)) rebel.place = 'army';
}

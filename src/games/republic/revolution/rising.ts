import type { Answers } from '../actions.ts';
import { forfeitConcessions } from '../basics/concessions.ts';
import { moveUnits, noForce } from '../basics/forces.ts';
import { rememberHrao } from '../basics/hrao.ts';
import { noMilitia } from '../basics/militia.ts';
import { postOf, provincesOf, vacate } from '../basics/provinces.ts';
import { findSenator, idsOf, inRome, isCaptive, senatorsOf } from '../basics/senators.ts';
import { changeKnights } from '../basics/standing.ts';
import type { Scene } from '../flow/play.ts';
import { enclosing, tell } from '../flow/play.ts';
import type { View } from '../flow/view.ts';
import { permitted, react } from '../hooks/ask.ts';
import type { Board } from '../state/board.ts';
import type { Aligned, Office, Senator } from '../state/senator.ts';
import { addWar, setStatus } from '../wars/activation.ts';
import { findCommand, leaveArmy } from '../wars/commands.ts';
import { revoltOf } from './revolt.ts';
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
  const command = findCommand(board, primary.id);
  rememberHrao(board);
  tell(scene, { type: 'revolt-began', primary: primary.id, secondaries: idsOf(secondaries), marches: !!command });
  if (command) moveUnits(command.force, army);
  board.revolt = {
    primary: primary.id,
    lieutenant: lieutenant ? lieutenant.id : null,
    army,
    militia: noMilitia(),
    stalled: false,
    released: noForce(),
  };
  // All are marked first, so that a Master of Horse among them is not sent home.
  for (const rebel of rebels) rebel.rebel = true;
  for (const rebel of rebels) forfeit(scene, rebel);
  rallyVeterans(scene, primary, rebels);
  setStatus(scene, addWar(board, 'civil-war', true), 'active', 'revolt');
}

/** The rebels' veterans join the Primary Rebel, unless their own patron has a province in arms [2.03.22]. */
function rallyVeterans(scene: Scene, primary: Senator, rebels: readonly Senator[]): void {
  const { board } = scene;
  const garrisonOf = (rebel: Senator) =>
    permitted(board, 'raise-province') && !isCaptive(rebel) ? postOf(board, rebel)?.garrison : undefined;
  const leaders = rebels.filter((rebel) => rebel === primary || garrisonOf(rebel));
  for (const leader of leaders) {
    const into = garrisonOf(leader) ?? revoltOf(board).army;
    const patrons = idsOf(
      rebels.filter((rebel) => rebel === leader || (leader === primary && !leaders.includes(rebel))),
    );
    const sworn = board.allegiances.filter(({ senator }) => patrons.includes(senator)).map(({ legion }) => legion);
    gatherVeterans(
      scene,
      sworn.filter((legion) => !into.veterans.includes(legion)),
      into,
      leader.id,
    );
  }
}

function forfeit(scene: Scene, rebel: Senator): void {
  leaveArmy(scene, rebel);
  forfeitConcessions(scene, rebel, 'revolt');
  changeKnights(scene, rebel, -rebel.knights, 'revolt');
  for (const province of provincesOf(scene.board, rebel)) if (province.byLegate) vacate(scene, province, 'revolt');
  react(scene, 'rebels', { senator: rebel });
  rebel.office = null;
  if (inRome(rebel)) rebel.place = 'army';
}

import type { Board, Command, War } from '../../model/board.ts';
import type { Force } from '../../model/parts.ts';
import type { Scene } from '../../model/scene.ts';
import { tell } from '../../model/scene.ts';
import { getSenator } from '../../model/senators.ts';
import { forceOf, legionsIn, moveUnits } from '../forces.ts';
import { takeOffice } from '../fortunes.ts';
import { activate } from './activation.ts';
import { dismissMasterOfHorse } from './commands.ts';
import { isCivil } from './series.ts';
import { fleetSupport, nextBattle } from './strength.ts';

/** Why the force cannot take the field against the war, or null if it can [1.09.643]. */
export function unfitFor(board: Board, war: War, force: Force): string | null {
  const support = fleetSupport(board, war);
  const atSea = nextBattle(board, war) === 'sea';
  if (atSea && force.fleets === 0) return 'The enemy’s fleet must be beaten first, and that takes a fleet.';
  if (!atSea && legionsIn(force) === 0) return 'A land battle takes at least one legion.';
  if (isCivil(war) && force.fleets < support) return `It takes ${support} fleets to attack this rebel.`;
  if (legionsIn(force) > 0 && force.fleets < support) return `Legions at this war need ${support} fleets in support.`;
  return null;
}

/** The war wakes, and any units left there without a leader join him [1.09.641]. */
export function sendAgainst(scene: Scene, command: Command, war: War): void {
  command.target = war.id;
  moveUnits(war.leaderless, command.force);
  tell(scene, { type: 'dispatched', commander: command.commander, target: war.id, force: forceOf(command.force) });
  activate(scene, war, 'attacked');
}

/** [1.10.8] */
export function turnProconsul(scene: Scene, command: Command): void {
  const commander = getSenator(scene.board, command.commander);
  if (commander.office === 'proconsul') return;
  commander.priorConsul = true;
  takeOffice(scene, commander, 'proconsul');
  dismissMasterOfHorse(scene, command);
}

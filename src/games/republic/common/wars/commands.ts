import { remove } from '../../../../kernel/lists.ts';
import type { Board, Command, War } from '../../model/board.ts';
import type { Cause } from '../../model/causes.ts';
import type { SenatorId } from '../../model/parts.ts';
import type { Scene } from '../../model/scene.ts';
import type { Senator } from '../../model/senator.ts';
import { findSenator, getSenator } from '../../model/senators.ts';
import { moveUnits } from '../forces.ts';
import { comeHome } from '../fortunes.ts';
import { findWar } from './series.ts';

export function findCommand(board: Board, commander: SenatorId | null | undefined): Command | undefined {
  return board.commands.find((command) => command.commander === commander);
}

export function getCommand(board: Board, commander: SenatorId): Command {
  const command = findCommand(board, commander);
  if (!command) throw new Error(`${commander} has no command.`);
  return command;
}

export function commandsAt(board: Board, war: War): Command[] {
  return board.commands.filter(({ target }) => target === war.id);
}

/** The Master of Horse goes back to Rome, and keeps his office [1.09.34]. */
export function dismissMasterOfHorse(scene: Scene, command: Command): void {
  const master = findSenator(scene.board, command.masterOfHorse);
  command.masterOfHorse = null;
  if (master && !master.rebel) comeHome(scene, master, 'master-of-horse');
}

/** The commander and any Master of Horse are in Rome, and the force is in the reserve. */
export function goHome(scene: Scene, command: Command, cause: Cause): void {
  const { board } = scene;
  moveUnits(command.force, board.reserve);
  remove(board.commands, command);
  comeHome(scene, getSenator(board, command.commander), cause);
  dismissMasterOfHorse(scene, command);
}

/** For one who dies, is captured or rebels. His force stays at its war with no leader, if it has a war. */
export function leaveArmy(scene: Scene, senator: Senator): void {
  const { board } = scene;
  for (const command of board.commands) if (command.masterOfHorse === senator.id) command.masterOfHorse = null;
  const command = findCommand(board, senator.id);
  if (!command) return;
  moveUnits(command.force, findWar(board, command.target)?.leaderless ?? board.reserve);
  remove(board.commands, command);
  dismissMasterOfHorse(scene, command);
}

/** Everything that Rome has at the war comes home. */
export function evacuate(scene: Scene, war: War, cause: Cause): void {
  for (const command of commandsAt(scene.board, war)) goHome(scene, command, cause);
  moveUnits(war.leaderless, scene.board.reserve);
}

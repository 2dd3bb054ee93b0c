import { remove } from '../../../kernel/lists.ts';
import { type Scene, tell } from '../model/scene.ts';
import { findSenator } from '../model/senators.ts';
import { moveUnits } from './forces.ts';
import { evacuate } from './wars/commands.ts';
import { findWar } from './wars/series.ts';

// The two halves of a revolt's failure [1.11.372]. The rebels die between them.

export function disarmRebels(scene: Scene): void {
  const { board } = scene;
  if (!board.revolt) return;
  tell(scene, { type: 'revolt-failed', primary: board.revolt.primary });
  moveUnits(board.revolt.army, board.reserve);
  moveUnits(board.revolt.released, board.reserve);
  for (const { governor, garrison } of board.provinces) {
    if (findSenator(board, governor)?.rebel) moveUnits(garrison, board.reserve);
  }
  board.revolt = null;
}

/** Also for a rebel who has prevailed, whose war no longer counts. */
export function endCivilWar(scene: Scene): void {
  const war = findWar(scene.board, 'civil-war');
  if (!war) return;
  evacuate(scene, war, 'civil-war');
  remove(scene.board.wars, war);
}

import { OFFICE_INFLUENCE } from '../data/figures.ts';
import type { Cause } from '../model/causes.ts';
import { type Scene, tell } from '../model/scene.ts';
import type { Office, Senator } from '../model/senator.ts';

/** Returns the change that was really made. */
export function changeInfluence(scene: Scene, senator: Senator, change: number, cause: Cause): number {
  const amount = Math.max(0, senator.influence + change) - senator.influence;
  senator.influence += amount;
  if (amount !== 0) tell(scene, { type: 'influence-changed', senator: senator.id, amount, cause });
  return amount;
}

export function changeKnights(scene: Scene, senator: Senator, amount: number, cause: Cause): void {
  if (amount === 0) return;
  senator.knights += amount;
  tell(scene, { type: 'knights-changed', senator: senator.id, amount, cause });
}

export function changeUnrest(scene: Scene, change: number, cause: Cause): void {
  const { board } = scene;
  const amount = Math.max(0, board.unrest + change) - board.unrest;
  board.unrest += amount;
  if (amount !== 0) tell(scene, { type: 'unrest-changed', amount, unrest: board.unrest, cause });
}

/** Any office that he held is vacated. */
export function takeOffice(scene: Scene, senator: Senator, office: Office): void {
  senator.office = office;
  tell(scene, { type: 'office-taken', senator: senator.id, office });
  changeInfluence(scene, senator, OFFICE_INFLUENCE[office], office);
}

/** A Proconsul stops being one on the way. */
export function comeHome(scene: Scene, senator: Senator, cause: Cause): void {
  senator.place = 'rome';
  senator.captor = null;
  if (senator.office === 'proconsul') senator.office = null;
  tell(scene, { type: 'came-home', senator: senator.id, cause });
}

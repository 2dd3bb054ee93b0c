import { ERAS, type Era } from '../data/cards/card.ts';
import { SCENARIOS } from '../data/scenarios.ts';
import type { Board } from '../model/board.ts';
import { type Scene, tell } from '../model/scene.ts';

/** The era never goes backwards. */
export function beginEra(scene: Scene, era: Era): void {
  if (ERAS.indexOf(era) <= ERAS.indexOf(scene.board.era)) return;
  scene.board.era = era;
  tell(scene, { type: 'era-began', era });
}

export function eraAfter(era: Era): Era | undefined {
  return ERAS[ERAS.indexOf(era) + 1];
}

/** The decks whose wars the scenario could have put in the pile: its own, and the one that lends its last cards. */
export function decksInReach(board: Board): Era[] {
  const { epochs } = SCENARIOS[board.options.scenario];
  return ERAS.filter((era) => epochs.some((epoch) => era === epoch || era === eraAfter(epoch)));
}

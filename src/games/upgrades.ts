import type { GameUpgrade } from '../kernel/format.ts';
import { UPGRADES as republic } from './republic/upgrades.ts';

/** Each game's `upgrades`, for a page that reads an export. Asking the registry would download every game's rules. */
export const GAME_UPGRADES: ReadonlyMap<string, readonly GameUpgrade[]> = new Map([
  ['caesar', []],
  ['republic', republic],
]);

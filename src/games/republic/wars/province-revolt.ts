import { vacate } from '../basics/provinces.ts';
import { findSenator } from '../basics/senators.ts';
import type { Cause } from '../events.ts';
import type { Play } from '../flow/play.ts';
import { kill } from '../mortality/death.ts';
import type { Province } from '../state/board.ts';
import { activate, addWar } from './activation.ts';

/** The province becomes an active war. Its governor dies, unless he ruled it through a legate. */
export function loseProvince(play: Play, province: Province, cause: Cause): void {
  const governor = findSenator(play.board, province.governor);
  if (governor && !province.byLegate) kill(play, [governor], cause);
  else if (governor) vacate(play, province, cause);
  activate(play, addWar(play.board, province.id, true), cause);
}

import type { Play } from '../flow/play.ts';
import { activate } from '../wars/activation.ts';
import { earliestOfEachSeries } from '../wars/series.ts';
import { killByChits } from './death.ts';

/** [1.05.1, 1.05.2] */
export function mortalityPhase(play: Play): void {
  const { board } = play;
  for (const war of earliestOfEachSeries(board.wars.filter(({ status }) => status === 'imminent'))) {
    activate(play, war, 'imminent');
  }
  killByChits(play, 1, [...board.senators], 'mortality');
}

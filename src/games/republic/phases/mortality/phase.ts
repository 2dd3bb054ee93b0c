import { killByChits } from '../../common/death.ts';
import { activate } from '../../common/wars/activation.ts';
import { earliestOfEachSeries } from '../../common/wars/series.ts';
import type { Play } from '../../engine/play.ts';

/** [1.05.1, 1.05.2] */
export function mortalityPhase(play: Play): void {
  const { board } = play;
  for (const war of earliestOfEachSeries(board.wars.filter(({ status }) => status === 'imminent'))) {
    activate(play, war, 'imminent');
  }
  killByChits(play, 1, [...board.senators], 'mortality');
}

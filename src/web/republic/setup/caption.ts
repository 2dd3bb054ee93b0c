import type { RepublicTypes } from '../../../games/republic/game.ts';
import { SCENARIOS } from '../../../games/republic/scenarios.ts';
import type { TableState } from '../../../protocol/answers.ts';

/** Such as "Early Republic, year 4". */
export function caption({ options, view }: TableState<RepublicTypes>): string {
  const year = view?.board.turn ?? 0;
  return `${SCENARIOS[options.scenario].title}${year > 0 ? `, year ${year}` : ''}`;
}

import { SCENARIOS } from '../../../../games/republic/pages/data.ts';
import type { RepublicTypes } from '../../../../games/republic/pages/rules.ts';
import type { TableState } from '../../../../protocol/answers.ts';

/** Such as "Early Republic, year 4". */
export function caption({ options, view }: TableState<RepublicTypes>): string {
  const year = view?.board.turn ?? 0;
  return `${SCENARIOS[options.scenario].title}${year > 0 ? `, year ${year}` : ''}`;
}

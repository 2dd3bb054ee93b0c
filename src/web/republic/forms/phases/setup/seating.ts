import { isEra, SCENARIOS } from '../../../../../games/republic/pages/data.ts';
import type { Answers, Board } from '../../../../../games/republic/pages/model.ts';
import { LONGEST_NAME, NUMBERS } from '../../../../../games/republic/pages/rules.ts';
import { type Draft, splitFor } from '../../../shared/statesman/draft.ts';

export interface Seating {
  identity: Answers['name-statesman'];
  /** A sentence for each thing that this table could not take as it was. */
  changes: string[];
}

/** Who a design from elsewhere is at this table. */
export function seatingOf(draft: Draft, board: Board): Seating {
  const { epochs } = SCENARIOS[board.options.scenario];
  const name = draft.name.trim().slice(0, LONGEST_NAME);
  const number = NUMBERS.includes(draft.number) ? draft.number : null;
  const epoch = isEra(draft.epoch) && epochs.includes(draft.epoch) ? draft.epoch : board.era;
  const { military, oratory } = splitFor(draft.military);
  const changes = [
    name !== draft.name.trim() && 'His name was too long, and has been cut.',
    number === null && `There is no number ${draft.number}, so the table will give him a spare one.`,
    epoch !== draft.epoch && `His epoch is not one of this game’s, so he is of the ${epoch} one here.`,
    (military !== draft.military || oratory !== draft.oratory) &&
      `His split broke the rules, so he has Military ${military} and Oratory ${oratory}.`,
  ];
  return { identity: { name, number, epoch, military }, changes: changes.filter((change) => change !== false) };
}

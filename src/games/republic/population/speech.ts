import { countOf } from '../../../kernel/lists.ts';
import { chanceOf } from '../basics/rolls.ts';
import { type Modifier, total } from '../modifiers.ts';
import type { Board } from '../state/board.ts';
import { cardOfWar } from '../wars/series.ts';

export const SPEECH_DICE = 3;
export const MOB_CHITS = 6;

export interface Speech {
  readonly unrest: number;
  readonly popularity: number;
  readonly omens: number;
}

export interface Reception {
  /** The change in Unrest. */
  readonly unrest: number;
  readonly shortage: boolean;
  readonly noRecruitment: boolean;
  readonly mob: boolean;
  readonly revolt: boolean;
}

/** The change in Unrest for totals from 0 to 18. */
const UNREST = [6, 5, 5, 5, 5, 4, 4, 3, 3, 2, 1, 0, 0, 0, 0, 0, -1, -2, -3];
const SHORTAGES = [3, 5, 7];

export function speechModifiers({ unrest, popularity, omens }: Speech): Modifier[] {
  return [
    { source: 'popularity', amount: popularity },
    { source: 'unrest', amount: -unrest },
    { source: 'evil-omens', amount: -omens },
  ];
}

/** How the people take the State of the Republic, given the natural roll [1.08.2]. */
export function receive(speech: Speech, natural: number): Reception {
  const result = natural + total(speechModifiers(speech));
  const revolt = result < 0;
  return {
    unrest: UNREST[Math.min(result, UNREST.length - 1)] ?? 0,
    shortage: SHORTAGES.includes(result),
    noRecruitment: !revolt && result <= 2,
    mob: !revolt && result <= 1,
    revolt,
  };
}

export function speechChance(speech: Speech, happens: (reception: Reception) => boolean): number {
  return chanceOf(SPEECH_DICE, (natural) => happens(receive(speech, natural)));
}

/** [1.08.12] */
export function droughts(board: Board): number {
  return board.events.drought + countOf(board.wars, ({ id }) => cardOfWar(id)?.drought ?? false);
}

/** What each Population Phase adds to Unrest before the speech. */
export function grievances(board: Board): Modifier[] {
  return [
    { source: 'unprosecuted-wars', amount: countOf(board.wars, ({ unprosecuted }) => unprosecuted) },
    { source: 'drought', amount: droughts(board) },
  ];
}

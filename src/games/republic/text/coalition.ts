import { at } from '../../../kernel/lists.ts';
import { FATAL_WARS } from '../data/endings.ts';
import type { Spoil } from '../model/modules/neutrals.ts';
import { type Phrase, say, topic } from './phrase.ts';
import { card } from './things.ts';

// The charts of a Senate that has Neutrals in it.

/** In the order that they are tried. */
export const TRIES_IN_WORDS = [
  'rank 1 alone',
  'ranks 2 and 5',
  'ranks 2 and 4',
  'ranks 2 and 3',
  'the three lowest ranks',
  'ranks 1 and 5',
  'ranks 1 and 4',
  'ranks 1 and 3',
  'ranks 1 and 2',
  'all the Neutrals',
  'the leading Player, with partners of his choosing',
] as const;

/** "Try 8 of rule 4.05.2: ranks 1 and 3". */
export function tryInWords(attempt: number): Phrase {
  return say`Try ${attempt} of rule 4.05.2: ${at(TRIES_IN_WORDS, attempt - 1)}`;
}

export const PLAN_LINES = {
  normal: [
    'an adequate force against each of two active wars',
    'an adequate force against the most dangerous war',
    'an adequate force against one active war',
    'an adequate force against one inactive war',
  ],
  crisis: [
    `full strength against enough wars to leave ${FATAL_WARS - 1} active`,
    'full strength against the rebel',
    'an adequate force against each of three active wars',
    'an adequate force against each of two active wars',
    'full strength against the weakest active war',
  ],
} as const;

/** "Normal line 3 of rule 4.05.3: an adequate force against one active war". */
export function planLineInWords(crisis: boolean, line: number | null): Phrase {
  const [column, lines] = crisis ? ['Crisis', PLAN_LINES.crisis] : ['Normal', PLAN_LINES.normal];
  if (line === null) return say`Rule 4.05.3: a coalition with no Neutral in it plans as it likes`;
  if (line === 0)
    return say`Rule 4.05.3: no ${crisis ? 'Crisis' : 'normal'} line can be carried out, so nobody attacks`;
  return say`${column} line ${line} of rule 4.05.3: ${at<string>(lines, line - 1)}`;
}

/** Its name, as in a list of what is left to pick. */
export function spoilInWords(item: Spoil): Phrase {
  if (item === 'sponsor') return say`Sponsor of a ${topic('land-bill')}`;
  return item === 'cosponsor' ? say`Co-sponsor of the ${topic('land-bill')}` : card(item);
}

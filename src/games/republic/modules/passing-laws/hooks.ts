import { countOf, isAmong } from '../../../../kernel/lists.ts';
import type { CardId } from '../../data/cards/decks.ts';
import type { LawId } from '../../data/cards/ids.ts';
import { LAW_IDS } from '../../data/cards/ids.ts';
import { advancedRule } from '../../effects/queries.ts';
import type { Board } from '../../model/board.ts';

/** A law that can never be played again, once this card is among the discards. */
const DEAD_LETTER_AFTER: Readonly<Partial<Record<LawId, CardId>>> = {
  'acilian-law': 'calpurnian-law',
  'julian-law': 'social',
  'plautian-papirian-law': 'social',
};

export const rebuffKey = (board: Board, seat: number) => `sponsors:${board.senate?.agenda}:${seat}`;

function isHeard(board: Board, seat: number): boolean {
  const rebuff = rebuffKey(board, seat);
  return countOf(board.senate?.rejected ?? [], (key) => key === rebuff) < board.options.patience;
}

/** [2.06] */
export const passingLawHooks = advancedRule('passing-laws', {
  forbids: {
    'play-law': ({ board }, { seat }) => !isHeard(board, seat),
    // [2.06.4]
    discard: ({ board }, { card }) => isAmong(LAW_IDS, card) && !isAmong(board.discards, DEAD_LETTER_AFTER[card]),
  },
  triggers: { 'vote-closes': ({ board }) => !!board.senate?.laws.length && { type: 'table-law', stage: 'table' } },
  replaces: {
    'enact-law': (_, played) => ({
      type: 'sponsor-law',
      stage: 'name',
      ...played,
      sponsors: [],
      consents: [],
      refused: [],
    }),
  },
});

import { filled } from '../../../../kernel/decision.ts';
import { at, isAmong } from '../../../../kernel/lists.ts';
import { factionInfluence } from '../../common/ending.ts';
import type { CardId } from '../../data/cards/decks.ts';
import { CONCESSION_IDS, type ConcessionId, STATESMAN_IDS } from '../../data/cards/ids.ts';
import { senatorsOf } from '../../model/senators.ts';
import { bestOf, fieldsUnder, limitsOf, offered, type Policy, ranked, type Situation, sharesOf } from '../policy.ts';
import { concessionaire } from './patronage.ts';
import { strongestOf } from './rivals.ts';

// Playing, keeping and taking cards.

/** Statesmen go down before concessions, which they may then hold. */
export const playFromHand: Policy<'play-card'> = ({ board, faction, fields }) => {
  const cards = offered<CardId | 'designed' | null>(fields, 'card');
  const statesman = cards.find((card) => card === 'designed' || isAmong(STATESMAN_IDS, card));
  if (statesman) return { card: statesman };
  const card = cards.find((one) => isAmong(CONCESSION_IDS, one));
  const holder = card && concessionaire(board, senatorsOf(board, faction));
  return card && holder ? { card, senator: holder.id } : null;
};

export const takeConcession: Policy<'claim-concession'> = ({ fields }) => {
  const concession = at(offered<ConcessionId>(fields, 'concession'), 0);
  return { concession, senator: at(offered(fieldsUnder(fields, 'concession', concession), 'senator'), 0) };
};

/** Least wanted first. A card that is not listed is wanted less than any that is. */
const KEEPERS: readonly CardId[] = ['blackmail', 'seduction', 'assassin', 'secret-bodyguard', 'tribune'];

export const discardCards: Policy<'discard'> = ({ fields }) => {
  const shares = ranked(sharesOf(fields, 'cards'), ({ to }) => -KEEPERS.indexOf(to as CardId));
  return { cards: filled(shares, limitsOf(fields, 'cards').min) };
};

/** It takes a gift, and gives nothing away. */
export const answerOffer: Policy<'answer-offer'> = ({ view, seat, fields }) => {
  // An offer of its own that has come back is a swap.
  if (view.offers.some(({ from, asked }) => from === seat && asked !== null)) return null;
  return fieldsUnder(fields, 'accept', true).length > 0 ? { accept: true, cards: {} } : { accept: true };
};

function strongestOffered({ board, fields }: Situation, name: string): number | undefined {
  return strongestOf(
    board,
    offered<number | null>(fields, name).filter((seat) => seat !== null),
  );
}

export const stealCard = (situation: Situation): { from: number } | null => {
  const from = strongestOffered(situation, 'from');
  return from === undefined ? null : { from };
};

export const transferCard: Policy<'transfer-card'> = (situation) => {
  const from = strongestOffered(situation, 'from');
  if (from === undefined) return null;
  const to = bestOf(
    offered<number>(fieldsUnder(situation.fields, 'from', from), 'to'),
    (seat) => -factionInfluence(situation.board, seat),
  );
  return to === undefined ? null : { from, to };
};

export const accuseFaction: Policy<'name-faction'> = (situation) => {
  const seat = strongestOffered(situation, 'seat');
  return seat === undefined ? null : { seat };
};

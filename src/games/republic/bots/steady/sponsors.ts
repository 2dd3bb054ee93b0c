import type { LawId } from '../../data/cards/ids.ts';
import type { Board } from '../../model/board.ts';
import { rivalsOf } from '../../model/factions.ts';
import type { SenatorId } from '../../model/parts.ts';
import { enclosing } from '../../model/scene.ts';
import { getAligned, presentOf } from '../../model/senators.ts';
import type { Bill } from '../../model/session.ts';
import { bestOf, fieldsUnder, offered, type Policy, ranked } from '../policy.ts';
import { isWorthPlaying, onLaw } from './laws.ts';
import { marginFor } from './majority.ts';

// Playing laws, and finding the sponsors who will carry them.

type Draft = Pick<Bill, 'law' | 'seat' | 'repeal'>;

/** Each pair worth trying, best first: two of its own, and then a rival's humblest man, whose name buys his faction. */
function billsFor(board: Board, draft: Draft, refused: readonly SenatorId[]): Bill[] {
  const free = (faction: number) => presentOf(board, faction).filter(({ id }) => !refused.includes(id));
  const own = ranked(free(draft.seat), ({ influence }) => influence);
  const hired = rivalsOf(board, draft.seat).flatMap(
    (rival) => bestOf(free(rival), ({ influence }) => -influence) ?? [],
  );
  const pairs = [own, hired].flatMap((seconds) =>
    own.flatMap((first) => seconds.filter((second) => second !== first).map((second) => [first, second] as const)),
  );
  return pairs.map(([first, second]) => ({ ...draft, sponsor: first.id, cosponsor: second.id }));
}

function wouldPass(board: Board, bill: Bill): boolean {
  const consents = onLaw(board, bill)(getAligned(board, bill.cosponsor).seat).inFavour;
  return consents && marginFor(board, { kind: 'law', ...bill }, bill.seat) > 0;
}

/** It needs two men of its own to fall back on, or a refusal would have it play the same card for ever. */
function canCarry(board: Board, draft: Draft): boolean {
  if (!board.options.advanced.includes('passing-laws')) return true;
  return presentOf(board, draft.seat).length > 1 && billsFor(board, draft, []).some((bill) => wouldPass(board, bill));
}

export const enactLaw: Policy<'play-law'> = ({ board, seat, fields }) => {
  const law = offered<LawId>(fields, 'law').find(
    (one) => isWorthPlaying(board, seat, one) && canCarry(board, { law: one, seat, repeal: false }),
  );
  if (!law) return null;
  return fieldsUnder(fields, 'law', law).length > 0 ? { law, repeal: false } : { law };
};

export const nameSponsors: Policy<'name-sponsors'> = ({ view, board }) => {
  const { law, seat, repeal, refused } = enclosing(view, 'sponsor-law');
  const bills = billsFor(board, { law, seat, repeal }, refused);
  const bill = bills.find((one) => wouldPass(board, one)) ?? bills[0];
  return bill ? { sponsor: bill.sponsor, cosponsor: bill.cosponsor } : null;
};

import type { Board } from '../../model/board.ts';
import type { Business } from '../../model/business.ts';
import { getSenator, holderOf } from '../../model/senators.ts';
import { pontifexCandidates } from '../../modules/pontifex/office.ts';
import { bestOf, fieldsUnder, type Policy, ranked, senatorsOffered } from '../policy.ts';
import { favourOf } from './elections.ts';
import { isLooming } from './rivals.ts';

// The Pontifex Maximus and his priests.

/** He can never command, so each point of Military is wasted on him. */
const WASTED_GENERAL = 1;

export function pontifexNominations(board: Board, seat: number): Business[] {
  const favour = favourOf(board, seat, 'pontifex');
  const candidates = pontifexCandidates(board).map((id) => getSenator(board, id));
  return ranked(candidates, (one) => favour(one) - WASTED_GENERAL * one.military).map(({ id }) => ({
    kind: 'pontifex',
    nominee: id,
  }));
}

export function depositions(board: Board, seat: number): Business[] {
  const pontifex = holderOf(board, 'pontifex');
  const feared = pontifex && pontifex.seat !== seat && isLooming(board, pontifex);
  return feared ? [{ kind: 'depose', pontifex: pontifex.id }] : [];
}

/** One of its own, and at the greatest rival priest's expense if there is one. */
export const namePriest: Policy<'name-priest'> = ({ board, seat, fields }) => {
  const own = senatorsOffered(board, fields, 'senator').filter((one) => one.seat === seat);
  const priest = bestOf(own, ({ influence }) => influence);
  if (!priest) return null;
  const priests = senatorsOffered(board, fieldsUnder(fields, 'senator', priest.id), 'instead');
  const rival = bestOf(
    priests.filter((one) => one.seat !== seat),
    ({ influence }) => influence,
  );
  return { senator: priest.id, instead: rival?.id ?? null };
};

import { branches, type Field } from '../../../kernel/decision.ts';
import { faultInAnswers } from '../../../kernel/validate.ts';
import type { Proposal } from '../actions.ts';
import { isVacant } from '../basics/provinces.ts';
import { idsOf, present } from '../basics/senators.ts';
import type { Form } from '../flow/procedure.ts';
import { faultInBusiness, rulesOf } from '../senate/business/catalogue.ts';
import { fits } from '../senate/business/describing.ts';
import type { Business } from '../senate/business/motions.ts';
import type { Board } from '../state/board.ts';
import type { Undertaking } from './shapes.ts';
import { bindingOn } from './terms.ts';

type Nomination = Extract<Undertaking, { kind: 'nomination' }>;

/** Whether the business puts him up for what was promised. */
export function nominates({ office, senator, prize }: Nomination, business: Business): boolean {
  if (!fits({ business: office, senator }, business)) return false;
  if (prize === null || !('items' in business)) return true;
  return business.items.some((item) => Object.values(item).includes(prize) && Object.values(item).includes(senator));
}

/** Every motion that would keep the promise, legal or not. */
function motionsFor(board: Board, { office: business, senator: nominee, prize }: Nomination): Proposal[] {
  if (business === 'consuls') return idsOf(present(board)).map((other) => ({ business, nominees: [nominee, other] }));
  if (business === 'censor' || business === 'pontifex') return [{ business, nominee }];
  const promised = ({ id }: { id: string }) => prize === null || id === prize;
  return business === 'governors'
    ? board.provinces
        .filter((one) => promised(one) && isVacant(board, one))
        .map(({ id }) => ({ business, province: id, nominee, more: false }))
    : board.concessions.filter(promised).map(({ id }) => ({ business, concession: id, nominee, more: false }));
}

function businessOf(board: Board, proposal: Proposal): Business | null {
  return 'nominee' in proposal || 'nominees' in proposal
    ? rulesOf(proposal.business).read(proposal, null, board)
    : null;
}

/** A governor who will not go out again could refuse for ever, so nobody is made to name him. */
function canBeMoved(board: Board, business: Business): boolean {
  return faultInBusiness(board, business) === null && !rulesOf(business.kind).consents?.(board, business).length;
}

/** The promises that a proposer must keep with his next motion, and the motions that would. One slate can keep two. */
export function dueFrom(
  board: Board,
  given: readonly Undertaking[],
  fields: readonly Field[],
): { promises: Nomination[]; motions: Proposal[] } {
  const due = { promises: [] as Nomination[], motions: [] as Proposal[] };
  for (const promise of given) {
    if (promise.kind !== 'nomination') continue;
    const motions = (due.promises.length > 0 ? due.motions : motionsFor(board, promise)).filter((motion) => {
      const business = faultInAnswers(fields, { ...motion }) === null && businessOf(board, motion);
      return business && nominates(promise, business) && canBeMoved(board, business);
    });
    if (motions.length > 0) Object.assign(due, { promises: [...due.promises, promise], motions });
  }
  return due;
}

/** The form of the chair or a Tribune, narrowed to the nomination that he has promised in public, as soon as he can make it. */
export function keepingWord(board: Board, seat: number, form: Form<'propose'>): Form<'propose'> {
  const [fallback] = dueFrom(board, bindingOn(board, seat), form.fields).motions;
  const [field] = form.fields;
  if (!fallback || field?.kind !== 'choice') return form;
  return {
    fields: [
      branches(
        'business',
        field.options.filter(({ value }) => value === fallback.business),
      ),
    ],
    fallback,
  };
}

/** `form` is what he could propose if he had promised nothing. */
export function faultInWord(board: Board, seat: number, proposal: Proposal, form: Form<'propose'>): string | null {
  const { promises } = dueFrom(board, bindingOn(board, seat), form.fields);
  if (promises.length === 0) return null;
  const business = businessOf(board, proposal);
  if (!promises.every((promise) => business && nominates(promise, business)))
    return 'You have promised in public to make another nomination.';
  // A bundle could be begun and dropped until the Senate lost patience.
  return 'more' in proposal && proposal.more
    ? 'A nomination that you have promised in public is moved by itself.'
    : null;
}

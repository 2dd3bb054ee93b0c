import { branches, type Field } from '../../../../kernel/decision.ts';
import { faultInAnswers } from '../../../../kernel/validate.ts';
import { isVacant } from '../../common/provinces.ts';
import type { Form } from '../../engine/procedure.ts';
import type { Pending, Rulebook } from '../../engine/rulebook.ts';
import type { View } from '../../engine/view.ts';
import type { Proposal } from '../../model/actions.ts';
import type { Board } from '../../model/board.ts';
import type { Business } from '../../model/business.ts';
import type { Undertaking } from '../../model/modules/deals.ts';
import { fits } from '../../model/motions.ts';
import { idsOf, present } from '../../model/senators.ts';
import { isElection } from '../../model/session.ts';
import type { State, Step } from '../../model/state.ts';
import { faultInBusiness } from '../../phases/senate/business/catalogue.ts';
import { floorIn, isMotion, openingForm } from '../../phases/senate/floor.ts';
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
  if (isElection(business)) return [{ business, nominee }];
  const promised = ({ id }: { id: string }) => prize === null || id === prize;
  return business === 'governors'
    ? board.provinces
        .filter((one) => promised(one) && isVacant(board, one))
        .map(({ id }) => ({ business, province: id, nominee, more: false }))
    : board.concessions.filter(promised).map(({ id }) => ({ business, concession: id, nominee, more: false }));
}

function businessOf(rules: Rulebook, board: Board, proposal: Proposal): Business | null {
  return 'nominee' in proposal || 'nominees' in proposal
    ? rules.business(proposal.business).read(proposal, null, board)
    : null;
}

/** A governor who will not go out again could refuse for ever, so nobody is made to name him. */
function canBeMoved(rules: Rulebook, board: Board, business: Business): boolean {
  return (
    faultInBusiness(rules, board, business) === null &&
    !rules.business(business.kind).consents?.(board, business).length
  );
}

/** The promises that a proposer must keep with his next motion, and the motions that would. One slate can keep two. */
export function dueFrom(
  rules: Rulebook,
  board: Board,
  given: readonly Undertaking[],
  fields: readonly Field[],
): { promises: Nomination[]; motions: Proposal[] } {
  const due = { promises: [] as Nomination[], motions: [] as Proposal[] };
  for (const promise of given) {
    if (promise.kind !== 'nomination') continue;
    const motions = (due.promises.length > 0 ? due.motions : motionsFor(board, promise)).filter((motion) => {
      const business = faultInAnswers(fields, { ...motion }) === null && businessOf(rules, board, motion);
      return business && nominates(promise, business) && canBeMoved(rules, board, business);
    });
    if (motions.length > 0) Object.assign(due, { promises: [...due.promises, promise], motions });
  }
  return due;
}

/** Only as he opens a motion on the floor, and not in a decree. */
function mayBeBound(board: Board, step: Step, faction: number): boolean {
  return step.type === 'floor' && !step.draft && bindingOn(board, faction).some(({ kind }) => kind === 'nomination');
}

/** The form of the chair or a Tribune, narrowed to the nomination that he has promised in public, as soon as he can make it. */
export function keepingWord(
  form: Form<'propose'>,
  { board }: State,
  { step, faction }: Pending,
  rules: Rulebook,
): Form<'propose'> {
  if (!mayBeBound(board, step, faction)) return form;
  const [fallback] = dueFrom(rules, board, bindingOn(board, faction), form.fields).motions;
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

export function faultInWord(view: View, proposal: Proposal, rules: Rulebook): string | null {
  const { board, faction } = view;
  if (!isMotion(proposal) || !mayBeBound(board, floorIn(view), faction ?? 0)) return null;
  const unbound = openingForm(rules, board, floorIn(view));
  const { promises } = dueFrom(rules, board, bindingOn(board, faction ?? 0), unbound.fields);
  if (promises.length === 0) return null;
  const business = businessOf(rules, board, proposal);
  if (!promises.every((promise) => business && nominates(promise, business)))
    return 'You have promised in public to make another nomination.';
  // A bundle could be begun and dropped until the Senate lost patience.
  return 'more' in proposal && proposal.more
    ? 'A nomination that you have promised in public is moved by itself.'
    : null;
}

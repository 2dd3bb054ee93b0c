import { branches, choice } from '../../../../kernel/decision.ts';
import { at, distinct, remove } from '../../../../kernel/lists.ts';
import type { Play } from '../../engine/play.ts';
import { aside } from '../../engine/procedure.ts';
import type { View } from '../../engine/view.ts';
import type { Answers } from '../../model/actions.ts';
import { isControlled, speakerFor } from '../../model/control.ts';
import { secretsOf } from '../../model/factions.ts';
import type { Deal, DealDraft, Undertaking } from '../../model/modules/deals.ts';
import { DEAL_LIMITS } from '../../model/modules/deals.ts';
import { nearest, tell } from '../../model/scene.ts';
import type { State } from '../../model/state.ts';
import { crossCounters, dropOffer, markWhatIsDue, shelfFor } from './ledger.ts';
import { about, clauseOf, dealsOf, everyDeal, hasDeals, isStruck, nameOfOffer, promisedStance } from './terms.ts';

function contradict(one: Undertaking, other: Undertaking): boolean {
  if (one.kind !== 'vote' || other.kind !== 'vote' || one.business !== other.business) return false;
  return (
    one.stance !== other.stance && (one.senator === other.senator || one.senator === null || other.senator === null)
  );
}

/** Why a faction cannot put its name to this text, or null if it can. Any offer that it has signed may yet be struck. */
export function faultInSigning(view: View, seat: number, text: DealDraft | Deal): string | null {
  const replaced = 'counters' in text ? text.counters : null;
  const signed = dealsOf(view, seat).filter(
    (deal) => deal.signed.includes(seat) && (isStruck(deal) || deal.id !== replaced),
  );
  if (signed.length >= DEAL_LIMITS.dealsEach) {
    return `A faction can have its name on ${DEAL_LIMITS.dealsEach} deals at once. Settle or withdraw one first.`;
  }
  if (!text.public) return null;
  // [1.09.823]
  if (isControlled(view.board, seat) && !text.parties.includes(speakerFor(view.board, seat))) {
    return 'While the Senate sits, you can make a public deal only if the Consul for Life’s faction signs it too.';
  }
  if (text.terms.some(({ after }) => after !== null && text.terms[after]?.promise.kind === 'pledge')) {
    return 'No deal about assassination, revolt or who is to be Rome Consul can bind, so in public no term can depend on one. Offer it in private.';
  }
  const promises = text.terms.filter(({ by }) => by === seat).map(({ promise }) => promise);
  const given = signed
    .flatMap((deal) => (deal.public ? deal.terms : []))
    .flatMap(({ by, status, promise }) => (by === seat && status === 'open' ? promise : []));
  const twoFaced = promises.some((one) => [...given, ...promises].some((other) => contradict(one, other)));
  return twoFaced ? 'That would bind you to vote both ways on one motion.' : null;
}

/** Counted for each set of parties, so that an id says nothing of the deals that others have made. */
function newId({ dealsMade }: State, { public: open, parties }: DealDraft): string {
  const key = `${open ? 'open' : 'closed'}-${parties.join('')}`;
  dealsMade[key] = (dealsMade[key] ?? 0) + 1;
  return `${key}-${dealsMade[key]}`;
}

/** Counts from which no new id repeats one of these deals'. */
export function dealsMadeOf(deals: readonly Deal[]): State['dealsMade'] {
  const dealsMade: State['dealsMade'] = {};
  for (const { id } of deals) {
    const key = id.slice(0, id.lastIndexOf('-'));
    dealsMade[key] = Math.max(dealsMade[key] ?? 0, Number(id.slice(key.length + 1)));
  }
  return dealsMade;
}

/** The author has signed it, and nobody else. */
export function offerDeal(play: Play, seat: number, draft: DealDraft): void {
  const { board, state } = play;
  const old = everyDeal(state).find((deal) => deal.id === draft.counters);
  const revised = old?.public === draft.public ? old : undefined;
  if (revised) {
    remove(shelfFor(state, revised), revised);
    crossCounters(state, revised, 'revised');
  } else if (old) dropOffer(play, old, seat, 'replaced');
  const deal: Deal = {
    id: revised?.id ?? newId(state, draft),
    public: draft.public,
    parties: draft.parties,
    author: seat,
    turn: board.turn,
    revision: (revised?.revision ?? 0) + 1,
    signed: [seat],
    terms: draft.terms.map((term) => ({
      ...term,
      status: 'open',
      due: false,
      paid: 0,
      passedOver: false,
      dispute: null,
    })),
  };
  shelfFor(state, deal).push(deal);
  const secrets = secretsOf(state, seat);
  secrets.approached = distinct([...secrets.approached, ...deal.parties.filter((party) => party !== seat)]);
  const { parties, terms, revision } = deal;
  tell(play, {
    type: 'deal-offered',
    ...about(deal),
    seat,
    parties: parties.slice(),
    terms: terms.map(clauseOf),
    revision,
  });
}

function sign(play: Play, deal: Deal, seat: number): void {
  deal.signed.push(seat);
  if (!isStruck(deal)) {
    tell(play, { type: 'deal-signed', ...about(deal), seat });
    return;
  }
  // Deals are kept in the order that they were struck, since the earlier of two promises holds.
  const shelf = shelfFor(play.state, deal);
  remove(shelf, deal);
  shelf.push(deal);
  tell(play, { type: 'deal-struck', ...about(deal), parties: deal.parties.slice(), terms: deal.terms.map(clauseOf) });
  crossCounters(play.state, deal, 'accepted');
  markWhatIsDue(play.board, deal);
  for (const struck of play.rules.on('deal-struck')) struck(play, deal);
  takeBackVetoes(play.state);
}

/** A veto that waits for its window to shut cannot stand against a Yes that has been promised since. */
function takeBackVetoes(state: State): void {
  const vote = nearest(state, 'vote');
  state.pause.intents = state.pause.intents.filter(({ seat, action: { type } }) => {
    const vetoes = type === 'veto' || type === 'pontifex-veto';
    return !(vote && vetoes && promisedStance(state.board, seat, vote.business) === 'yes');
  });
}

/** Those that wait for this seat's signature come first. */
export function offersTo(holder: Parameters<typeof dealsOf>[0], seat: number): Deal[] {
  const signedBy = ({ signed }: Deal) => Number(signed.includes(seat));
  return dealsOf(holder, seat)
    .filter((deal) => !isStruck(deal))
    .sort((a, b) => signedBy(a) - signedBy(b));
}

export function faultInReply(view: View, { offer, answer }: Answers['answer-deal']): string | null {
  const deal = everyDeal(view).find((one) => nameOfOffer(one) === offer);
  return answer === 'accept' && deal && view.seat !== null ? faultInSigning(view, view.seat, deal) : null;
}

function yetToSign(state: State): number[] {
  const seats: number[] = [];
  for (const { parties, signed } of hasDeals(state) ? everyDeal(state) : [])
    for (const party of parties) if (!signed.includes(party)) seats.push(party);
  return seats;
}

/** To decline an offer that one has signed is to withdraw it. */
export const answerDeal = aside('answer-deal', {
  invited: yetToSign,
  form(state, seat) {
    const offers = hasDeals(state) ? offersTo(state, seat) : [];
    const [first] = offers;
    if (!first) return null;
    const counter = secretsOf(state, seat).drafting ? [] : ['counter'];
    const options = offers.map((deal) => ({
      value: nameOfOffer(deal),
      fields: [choice('answer', [...(deal.signed.includes(seat) ? [] : ['accept']), ...counter, 'decline'])],
    }));
    return { fields: [branches('offer', options)], fallback: { offer: nameOfOffer(first), answer: 'decline' } };
  },
  take(play, seat, { offer, answer }) {
    const deal = at(
      everyDeal(play.state).filter((one) => nameOfOffer(one) === offer),
      0,
    );
    if (answer === 'accept') sign(play, deal, seat);
    if (answer === 'decline') dropOffer(play, deal, seat, deal.signed.includes(seat) ? 'withdrawn' : 'refused');
    if (answer !== 'counter') return;
    const { id, parties, terms } = deal;
    secretsOf(play.state, seat).drafting = {
      counters: id,
      public: deal.public,
      parties: parties.slice(),
      terms: terms.map(clauseOf),
    };
  },
});

import type { Field, Option } from '../../../../kernel/decision.ts';
import { branches, choice, number, subset } from '../../../../kernel/decision.ts';
import { frozen } from '../../../../kernel/json.ts';
import { at, range } from '../../../../kernel/lists.ts';
import { printable } from '../../../../kernel/words.ts';
import { CARD_IDS, cardOf } from '../../data/cards/decks.ts';
import { CONCESSION_IDS } from '../../data/cards/ids.ts';
import { aside } from '../../engine/procedure.ts';
import type { View } from '../../engine/view.ts';
import type { Answers } from '../../model/actions.ts';
import type { Board } from '../../model/board.ts';
import { otherPlayers, secretsOf } from '../../model/factions.ts';
import type { Clause, Crossing, DealDraft } from '../../model/modules/deals.ts';
import { DEAL_LIMITS, NOMINATIONS, PLEDGES } from '../../model/modules/deals.ts';
import { descriptionField, kindsInGame } from '../../model/motions.ts';
import type { SenatorId } from '../../model/parts.ts';
import { findSenator, idsOf, isAligned } from '../../model/senators.ts';
import { faultInSigning, offerDeal } from './offers.ts';
import { dealsOf, isStruck } from './terms.ts';

const PUBLICITY = frozen(choice('public', [true, false]));
const CARDS_FOR_SALE = frozen(
  choice(
    'card',
    CARD_IDS.filter((card) => cardOf(card).type === 'faction'),
  ),
);

/** Nobody sees a draft. It is written a term at a time, so that no decision has to describe a whole deal. */
export const openDeal = aside('open-deal', {
  form(state, seat) {
    if (secretsOf(state, seat).drafting || state.board.senators.length === 0) return null;
    const others = otherPlayers(state.board, seat);
    const first = others[0];
    return first === undefined
      ? null
      : { fields: [subset('with', others, 1), PUBLICITY], fallback: { with: [first], public: true } };
  },
  take({ state }, seat, answer) {
    const parties = [seat, ...answer.with].sort();
    secretsOf(state, seat).drafting = { counters: null, public: answer.public, parties, terms: [] };
  },
});

function nominationField(board: Board, senators: readonly SenatorId[]): Field {
  const prizes: Partial<Record<string, readonly string[]>> = {
    governors: board.provinces.map(({ id }) => id),
    concessions: CONCESSION_IDS,
  };
  const offices = NOMINATIONS.filter((office) => kindsInGame(board).includes(office));
  return branches(
    'office',
    offices.map((value) => ({
      value,
      fields: [choice('senator', senators), choice('prize', [null, ...(prizes[value] ?? [])])],
    })),
  );
}

function promiseField(board: Board): Field {
  const senators = idsOf(board.senators.filter(isAligned));
  const inTheSenate: Option[] = [
    {
      value: 'vote',
      fields: [choice('stance', ['yes', 'no']), descriptionField(kindsInGame(board), idsOf(board.senators))],
    },
    { value: 'nomination', fields: [nominationField(board, senators)] },
  ];
  return branches('kind', [
    { value: 'talents', fields: [number('talents', 1, DEAL_LIMITS.talents)] },
    { value: 'card', fields: [CARDS_FOR_SALE] },
    ...(board.neutrals || senators.length === 0 ? [] : inTheSenate),
    {
      value: 'pledge',
      fields: [
        choice(
          'pledge',
          PLEDGES.filter((pledge) => pledge !== 'yield-rome' || !board.neutrals),
        ),
      ],
    },
    { value: 'text', fields: [{ kind: 'text', name: 'text', minLength: 1, maxLength: DEAL_LIMITS.text }] },
  ]);
}

export const addTerm = aside('add-term', {
  form(state, seat) {
    const draft = secretsOf(state, seat).drafting;
    if (!draft || draft.terms.length >= DEAL_LIMITS.terms) return null;
    const othersThan = (by: number) => draft.parties.filter((party) => party !== by);
    const promisers = draft.parties.map((by) => {
      const conditions = draft.terms.flatMap((term, place) => (term.by === by ? [] : place));
      return { value: by, fields: [choice('to', othersThan(by)), choice('after', [null, ...conditions])] };
    });
    return {
      fields: [branches('by', promisers), promiseField(state.board)],
      fallback: { by: seat, to: at(othersThan(seat), 0), after: null, kind: 'talents', talents: 1 },
    };
  },
  take({ state }, seat, { type: _, by, to, after, ...promise }) {
    if (promise.kind === 'text') promise.text = promise.text.trim();
    secretsOf(state, seat).drafting?.terms.push({ by, to, after, promise });
  },
});

export function faultInTerm(_: View, answer: Answers['add-term']): string | null {
  return answer.kind === 'text' && printable(answer.text) !== answer.text
    ? 'A term is one line, with no control characters.'
    : null;
}

function dropTerm(draft: DealDraft, place: number): void {
  draft.terms.splice(place, 1);
  for (const term of draft.terms) {
    if (term.after !== null && term.after >= place) term.after = term.after === place ? null : term.after - 1;
  }
}

export const editDeal = aside('edit-deal', {
  form(state, seat) {
    const draft = secretsOf(state, seat).drafting;
    if (!draft) return null;
    const written: Option[] = [
      { value: 'send' },
      { value: 'drop', fields: [choice('term', range(draft.terms.length))] },
    ];
    const remedy = draft.crossed ? [{ value: draft.crossed === 'revised' ? 'follow' : 'detach' }] : [];
    const options = [
      ...(draft.terms.length > 0 ? written : []),
      ...remedy,
      { value: 'publicity' },
      { value: 'discard' },
    ];
    return { fields: [branches('edit', options)], fallback: { edit: 'discard' } };
  },
  take(play, seat, answer) {
    const secrets = secretsOf(play.state, seat);
    const draft = secrets.drafting;
    if (!draft) return;
    if (answer.edit === 'drop') dropTerm(draft, answer.term);
    else if (answer.edit === 'publicity') draft.public = !draft.public;
    else if (answer.edit === 'follow' || answer.edit === 'detach') delete draft.crossed;
    else secrets.drafting = null;
    if (answer.edit === 'detach') draft.counters = null;
    if (answer.edit === 'send') offerDeal(play, seat, draft);
  },
});

const FATES: Readonly<Record<Crossing, string>> = {
  accepted: 'has been accepted meanwhile, and is now a deal. This would be a second one, owed as well',
  refused: 'has been refused meanwhile',
  withdrawn: 'has been withdrawn meanwhile',
  revised: 'has been changed meanwhile. Read the new text first',
  replaced: 'has been replaced meanwhile by another. Read that one first',
  closed: 'is no longer open',
};

/** Why a counter-offer has come too late, or null. */
export function faultInCountering({ crossed }: DealDraft): string | null {
  return crossed ? `The offer that you are countering ${FATES[crossed]}.` : null;
}

export function faultInEdit(view: View, { edit }: Answers['edit-deal']): string | null {
  const { board, own, seat } = view;
  const draft = own?.drafting;
  if (edit !== 'send' || !draft || seat === null) return null;
  if (draft.crossed) return faultInCountering(draft);
  if (draft.parties.some((party) => board.out.includes(party))) return 'One of the parties has left the game.';
  const gone = ({ promise }: Clause) =>
    'senator' in promise && promise.senator !== null && !findSenator(board, promise.senator);
  if (draft.terms.some(gone)) return 'A term names a senator who is no longer in play.';
  const offers = dealsOf(view, seat).filter(
    (deal) => !isStruck(deal) && deal.author === seat && deal.id !== draft.counters,
  );
  if (offers.length >= DEAL_LIMITS.offersEach)
    return `You can have ${DEAL_LIMITS.offersEach} offers open at once. Withdraw one first.`;
  return faultInSigning(view, seat, draft);
}

import { chairOf, foresee } from 'ides';

// What a player can tell of the Senate's business to come, from his own view.

const EMPTY_FLOOR = { type: 'floor', stage: 'propose', tribune: null, draft: null, consents: [], refusals: 0 };
const BUNDLES = { kind: 'choice', name: 'more', options: [{ value: false }, { value: true }] };

/** For each item of the agenda, the motions that can be queued and how it is ended. */
const ITEMS = {
  consuls: { kinds: ['consuls'], end: null },
  prosecutions: { kinds: ['prosecution'], end: 'end-prosecutions' },
  other: { kinds: ['raise', 'troops', 'scrap', 'concessions', 'land-bill', 'repeal'], end: 'adjourn' },
};
/** He can tell what he will want after one of these. */
const FORESEEABLE = ['censor', 'prosecution', 'governors', 'raise', 'troops', 'concessions', 'land-bill'];
const AFTER_CONSULS = ['censor', 'prosecutions', 'governors', 'other'];

export const isForeseeable = (kind) => FORESEEABLE.includes(kind);

export function canSeeAhead({ board, steps }) {
  return (
    AFTER_CONSULS.includes(board.senate?.agenda) &&
    steps.every(({ business }) => !business || isForeseeable(business.kind))
  );
}

/** The items over which he expects to preside: as the chair, as the Censor, or as the nominee for Censor. */
export function itemsAhead(view) {
  const { board, seat, steps } = view;
  const hasChair = chairOf(board)?.seat === seat;
  if (board.phase === 'forum') return hasChair ? ['consuls'] : [];
  if (!canSeeAhead(view)) return [];
  const censorKnown =
    board.senate.agenda === 'prosecutions' || steps.some(({ business }) => business?.kind === 'censor');
  const isCensor =
    censorKnown && foresee(view, []).senators.some((one) => one.office === 'censor' && one.seat === seat);
  return [...(isCensor ? ['prosecutions'] : []), ...(hasChair ? ['other'] : [])];
}

export const belongsTo = (item, { business }) => ITEMS[item].kinds.includes(business) || ITEMS[item].end === business;

/** His view as it would be at that item, if the motion on the floor and his queue were carried. */
export function viewAt(item, view, queue) {
  const board = foresee(view, queue);
  if (board.senate.agenda !== item) Object.assign(board.senate, { agenda: item, failures: 0 });
  return { ...view, board, steps: [EMPTY_FLOOR] };
}

/** The form of an order as the presiding senator's decision. It allows bundles, so that he sees when he wants one. */
export function proposalAt(item, orderForm) {
  const { kinds, end } = ITEMS[item];
  const business = orderForm.fields.find(({ name }) => name === 'business');
  const options = business.options
    .filter(({ value }) => kinds.includes(value))
    .map(({ value, fields }) => ({ value, fields: fields.map((field) => (field.name === 'more' ? BUNDLES : field)) }));
  return { type: 'propose', fields: [{ ...business, options }], fallback: end && { type: 'propose', business: end } };
}

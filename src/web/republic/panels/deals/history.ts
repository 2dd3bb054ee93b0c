import type { Clause, Deal, RepublicEvent } from '../../../../games/republic/pages/model.ts';
import { same } from '../../../../kernel/json.ts';
import type { AnnalsEntry } from '../chronicle/annals.ts';

export type Text = { readonly public: boolean; readonly terms: readonly Clause[] };

/** The text that an offer took the place of, if it is a counter-offer. `entries` are those that have not been undone. */
export function counteredBy(entries: readonly Pick<AnnalsEntry, 'event' | 'version'>[], deal: Deal): Text | null {
  const offering = (id: string, end: number) =>
    entries.findLastIndex(({ event }, place) => place < end && event?.type === 'deal-offered' && event.deal === id);
  const place = offering(deal.id, entries.length);
  // A counter that changes who sees it is a new deal, and the old one is dropped by the same action.
  const before = entries[place - 1];
  const dropped: RepublicEvent | null = before && before.version === entries[place]?.version ? before.event : null;
  const id = dropped?.type === 'deal-declined' ? dropped.deal : deal.id;
  const old = entries[offering(id, place)]?.event;
  return old?.type === 'deal-offered' ? old : null;
}

/** A condition goes by what it says, since its number changes when a term before it is struck out. */
function meaningOf({ by, to, after, promise }: Clause, terms: readonly Clause[]): unknown {
  const condition = after === null ? null : terms[after];
  return [by, to, promise, condition ? [condition.by, condition.to, condition.promise.kind] : null];
}

/** The places of the terms that are new, and the old terms that have gone. Twins are counted one by one. */
export function changesBetween(old: Text, fresh: Text): { added: number[]; dropped: Clause[] } {
  const dropped = [...old.terms];
  const added = fresh.terms.flatMap((term, place) => {
    const twin = dropped.findIndex((one) => same(meaningOf(one, old.terms), meaningOf(term, fresh.terms)));
    if (twin >= 0) dropped.splice(twin, 1);
    return twin >= 0 ? [] : place;
  });
  return { added, dropped };
}

import type { GameUpgrade } from '../../kernel/format.ts';

interface Deal1 {
  id: string;
  parties: number[];
  signed: number[];
}

interface State1 {
  board: { deals: Deal1[] };
  privateDeals: Deal1[];
  factions: { drafting: { counters: string | null } | null }[];
}

/** Format 1 did not mark a counter-offer whose offer had been struck, or had gone, while it was being written. */
function withCrossings(state: State1): unknown {
  const factions = state.factions.map((secrets) => {
    const { drafting } = secrets;
    if (!drafting?.counters) return secrets;
    const offer = [...state.board.deals, ...state.privateDeals].find(({ id }) => id === drafting.counters);
    if (offer && offer.signed.length < offer.parties.length) return secrets;
    return { ...secrets, drafting: { ...drafting, crossed: offer ? 'accepted' : 'closed' } };
  });
  return { ...state, factions };
}

/** Kept for ever, and proved by the frozen files. See docs/formats.md. */
export const UPGRADES: readonly GameUpgrade[] = [{ to: 2, state: withCrossings }];

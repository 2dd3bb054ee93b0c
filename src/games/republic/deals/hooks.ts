import type { StandingRule } from '../hooks/queries.ts';
import { promisedStance } from './terms.ts';

/** A public deal narrows what its parties can do in a vote, and is honoured as money and cards change hands [1.04.3]. */
export const dealHooks: StandingRule = {
  id: 'deal',
  // Private deals fall due at the same moments, and the board does not show whether there are any.
  level: () => 1,
  forbids: {
    vote: ({ board }, { seat, business, stance }) => (promisedStance(board, seat, business) ?? stance) !== stance,
    veto: ({ board }, { seat, business }) => promisedStance(board, seat, business) === 'yes',
  },
  triggers: {
    'redistribution-opens': () => ({ type: 'honour-deals', stage: 'deliver', kind: 'talents' }),
    'trading-opens': () => ({ type: 'honour-deals', stage: 'deliver', kind: 'card' }),
  },
};

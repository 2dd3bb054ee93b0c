import { position } from '../position.ts';

/** The Senate at its other business, with Cornelius in the chair and Julius as Field Consul. */
export function otherBusiness({ senators = {}, session, ...given } = {}) {
  return position({
    phase: 'senate',
    stage: 'other',
    session: { done: ['consuls', 'censor'], ...session },
    senators: {
      ...senators,
      cornelius: { office: 'rome-consul', ...senators.cornelius },
      julius: { office: 'field-consul', ...senators.julius },
    },
    ...given,
  });
}

/** Calls the factions in seat order, and has each declare as given: a stance, or a whole answer. */
export function voteThrough(table, ...declarations) {
  table.answer('call-factions', { order: declarations.map((_, seat) => seat) });
  for (const declared of declarations)
    table.answer('vote', typeof declared === 'string' ? { stance: declared } : declared);
  return table;
}

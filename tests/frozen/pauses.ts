import { RULEBOOK } from '../../src/games/republic/rulebook.ts';
/** Every stage of the Republic's engine that can wait, as `step/stage`. */
export const PAUSES = [...RULEBOOK.procedures].flatMap(([type, { stages }]) =>
  [...stages].flatMap(([stage, { rule }]) => (typeof rule === 'function' ? [] : `${type}/${stage}`)),
);

export const FAMILIES = ['basic', 'advanced', 'neutrals'];

/** What some save must show in each family of rules. */
const EXTRAS = {
  'a deal': ({ board, privateDeals }) => board.deals.length + privateDeals.length > 0,
  'an order': ({ factions }) => factions.some(({ orders }) => orders.length > 0),
  'an open window': ({ pause }) => pause.holding.length > 0,
  'an ending': ({ outcome }) => outcome !== null,
};

export const WANTED = [
  ...PAUSES,
  ...FAMILIES.flatMap((family) => Object.keys(EXTRAS).map((extra) => `${extra} in ${family}`)),
];

function familyOf({ board }) {
  if (board.neutrals) return 'neutrals';
  return board.options.advanced.length > 0 ? 'advanced' : 'basic';
}

/** Which of those a state is an example of. */
export function traitsOf(state) {
  const step = state.steps.at(-1);
  const pause = state.outcome ? [] : [`${step.type}/${step.stage}`];
  const extras = Object.keys(EXTRAS).filter((extra) => EXTRAS[extra](state));
  return [...pause, ...extras.map((extra) => `${extra} in ${familyOf(state)}`)];
}

import { ruled } from './table.ts';

/** The Imperials rule, and the State has nothing unless it is given a `treasury`. */
export const planned = ({ treasury = 0, board, ...given }) => ruled({ board: { treasury, ...board }, ...given });
export const carriedOut = (given) => planned(given).skipTo();
export const planOf = (table) => {
  const { crisis, line, targets } = table.told('plan-made').at(-1);
  return [crisis, line, targets];
};
/** Each as `[target, legions, fleets]`, counting veterans. */
export const armiesOf = ({ board }) =>
  board.commands.map(({ target, force }) => [target, force.legions + force.veterans.length, force.fleets]);
export const inactive = (id) => ({ id, status: 'inactive' });
export const ARMY = { legions: 25, fleets: 25 };

import { expect } from 'vitest';

/** Whether the table has been told that the ability was used. */
export const isTold = (table, id) =>
  table.told('ability-applied').some(({ ability }) => ability === id) ||
  table.told('power-used').some(({ source }) => source === id);

/**
 * Plays one position twice. `play` is given the list of abilities, first empty and then with this one, and `read`
 * says what came of it: `plain` the first time, and `able` the second.
 */
export function compare({ id, amount, target, play, read, plain, able }) {
  const [without, having] = [play([]), play([{ id, amount, target }])];
  expect({ plain: read(without), able: read(having) }).toEqual({ plain, able });
  expect([isTold(without, id), isTold(having, id)]).toEqual([false, true]);
}

/** Does what is on offer, if it is. By default that is with the decision's fallback. */
export function attempt(table, seat, type, answer) {
  const decision = table.decision(seat, type);
  return decision ? table.act(seat, type, answer ?? decision.fallback) : table;
}

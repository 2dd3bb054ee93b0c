import type { TableState } from '../../protocol/answers.ts';

export const callOf = (wait: TableState['wait']) => `wait ${wait?.id}`;

/** What the table wants of this seat's person. Each call keeps its name for as long as it stands. */
export function callsTo({ seat, players, pausedAt, decisions, wait }: TableState): string[] {
  if (seat === null || players[seat]?.away || pausedAt !== null) return [];
  const offers = decisions.flatMap(({ id, invited }) => (invited ? `offer ${id}` : []));
  return decisions.some(({ required }) => required) ? [callOf(wait), ...offers] : offers;
}

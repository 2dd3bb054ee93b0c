import { grantsOf } from '../../../games/republic/abilities/powers.ts';
import type { ActionType } from '../../../games/republic/actions.ts';
import { rivalsOf } from '../../../games/republic/basics/factions.ts';
import { presentOf } from '../../../games/republic/basics/senators.ts';
import type { View } from '../../../games/republic/flow/view.ts';
import type { Power } from '../../../games/republic/hooks/queries.ts';

/** The two acts that always have a button, and the decisions that each stands for. */
export const IN_REACH = {
  Tribune: ['veto', 'tribune'],
  Dagger: ['assassinate'],
} as const satisfies Readonly<Record<string, readonly ActionType[]>>;
export type Reach = keyof typeof IN_REACH;

export function hasTribune({ board, own, seat }: View): boolean {
  const powers: readonly Power[] = ['tribune', 'land-bill', 'land-bill-veto'];
  return !!own?.hand.includes('tribune') || powers.some((power) => grantsOf(board, seat ?? 0, power).length > 0);
}

/** Why it cannot be used in this sitting at all. Null if only the moment is wrong. */
export function outOfReach(view: View, reach: Reach): string | null {
  const { board, seat } = view;
  if (reach === 'Tribune' && !hasTribune(view))
    return 'You hold no Tribune card, and no statesman of yours has one to use.';
  if (!board.senate) return 'It can be used only while the Senate sits.';
  if (reach === 'Tribune' || seat === null) return null;
  const { attackers, attacked } = board.senate;
  if (attackers.includes(seat)) return 'Your faction has made its one attempt this year.';
  if (presentOf(board, seat).length === 0) return 'You have no senator in Rome to strike the blow.';
  return rivalsOf(board, seat).every((rival) => attacked.includes(rival))
    ? 'Every other faction has been attacked once this year.'
    : null;
}

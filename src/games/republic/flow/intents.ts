import { isAmong } from '../../../kernel/lists.ts';
import type { RepublicAction } from '../actions.ts';
import { secretsOf } from '../basics/factions.ts';
import { hraoOrder } from '../basics/hrao.ts';
import { diceOff } from '../basics/rolls.ts';
import { markFollowed } from '../orders/following.ts';
import { actsIn } from './acts.ts';
import type { Play } from './play.ts';
import type { Act, WindowKind } from './procedure.ts';
import { SENATE_WINDOWS } from './procedure.ts';

/** Where a raised hand has its turn, and comes down. It stays up through a scuffle over somebody's Tribune. */
export const HAND_WINDOWS = [...SENATE_WINDOWS, 'adjourned'] as const;

export function actNamed(window: WindowKind | 'any', type: string): Act | undefined {
  return actsIn(window).find((act) => act.type === type);
}

/** One act is done. The others' seats keep their cards, and are asked again when a window next opens. */
export function settleIntents(play: Play, window: WindowKind | 'any'): void {
  const { board, state } = play;
  const order = hraoOrder(board);
  const intents = state.pause.intents.splice(0).sort((a, b) => order.indexOf(a.seat) - order.indexOf(b.seat));
  const tribunes = intents.filter(({ action }) => actNamed(window, action.type)?.tribune);
  const rivals = tribunes[0] === intents[0] ? tribunes : intents.slice(0, 1);
  const winner = diceOff(play, 'tribune', rivals, ({ seat }) => seat);
  for (const intent of intents) {
    // A standing order tries again by itself.
    if (intent !== winner && intent.order === null && isAmong(HAND_WINDOWS, window))
      secretsOf(state, intent.seat).handRaised = true;
  }
  const action = winner.action as RepublicAction;
  const followed = secretsOf(state, winner.seat).orders.find(({ id }) => id === winner.order);
  if (followed) markFollowed(play, winner.seat, followed, action);
  actNamed(window, action.type)?.take(play, winner.seat, action, window);
}

import { at, isAmong } from '../../../kernel/lists.ts';
import type { RepublicAction } from '../model/actions.ts';
import { secretsOf } from '../model/factions.ts';
import { hraoOrder } from '../model/hrao.ts';
import type { Play } from './play.ts';
import type { WindowKind } from './procedure.ts';
import { SENATE_WINDOWS } from './procedure.ts';
import type { Intent } from './rulebook.ts';

/** Where a raised hand has its turn, and comes down. It stays up through a scuffle over somebody's Tribune. */
export const HAND_WINDOWS = [...SENATE_WINDOWS, 'adjourned'] as const;

/** One act is done. The others' seats keep their cards, and are asked again when a window next opens. */
export function settleIntents(play: Play, window: WindowKind | 'any'): void {
  const { board, state, rules } = play;
  const order = hraoOrder(board);
  const intents = state.pause.intents.splice(0).sort((a, b) => order.indexOf(a.seat) - order.indexOf(b.seat));
  const actOf = ({ action }: Intent) => rules.actNamed(window, action.type);
  const contest = actOf(at(intents, 0))?.contest;
  const winner =
    contest?.(
      play,
      intents.filter((intent) => actOf(intent)?.contest === contest),
    ) ?? at(intents, 0);
  for (const intent of intents) {
    // An act that was readied tries again by itself.
    if (intent !== winner && intent.order === null && isAmong(HAND_WINDOWS, window))
      secretsOf(state, intent.seat).handRaised = true;
  }
  for (const acted of rules.all.acted) acted(play, winner);
  actOf(winner)?.take(play, winner.seat, winner.action as RepublicAction, window);
}

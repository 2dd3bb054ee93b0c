import type { SeatAction } from '../../../kernel/game.ts';
import { copy } from '../../../kernel/json.ts';
import { isAmong, remove } from '../../../kernel/lists.ts';
import type { RepublicAction } from '../model/actions.ts';
import { secretsOf } from '../model/factions.ts';
import { HAND_WINDOWS, settleIntents } from './intents.ts';
import { advance, type Halt } from './pause.ts';
import type { Play } from './play.ts';

/**
 * What an action leaves the loop to do: wait, as a window is still held; go on with the same pause, as its window has shut
 * or others are still answering; go on from an answer; or recheck the step, as an act has broken in.
 */
export type Sequel = 'wait' | 'same-pause' | 'go-on' | 'recheck';

/** Does a validated action: the answer to a question, an act out of turn, a pass or an aside. */
export function takeAction(play: Play, halt: Halt, { seat, action }: SeatAction<RepublicAction>): Sequel {
  const { state, rules } = play;
  const { step, stage, pause, window, askings } = halt;
  const { type } = action;
  const held = state.pause.holding.length > 0;
  halt.ended = true;

  const asking = held ? undefined : askings.find((one) => one.seat === seat && one.question.type === type);
  const act = window && !asking ? rules.actNamed(window, type) : undefined;
  const secrets = secretsOf(state, seat);
  const isAside = !asking && !act && type !== 'pass';
  if (!isAside && secrets.handRaised && isAmong(HAND_WINDOWS, window)) secrets.handRaised = false;

  if (asking) {
    for (const answered of rules.all.answered) answered(play, asking, action);
    const onward = asking.question.answer(play, step, asking.faction, action);
    advance(state, step, stage, onward);
    return onward === 'again' && pause.together ? 'same-pause' : 'go-on';
  }
  if (isAside) {
    rules.asides.find((aside) => aside.type === type)?.take(play, seat, action);
  } else {
    remove(state.pause.holding, seat);
    if (act) state.pause.intents.push({ seat, action: { ...copy(action) }, order: null });
  }

  if (state.pause.holding.length > 0) return 'wait';
  // Even an aside can move the game: an early vote may answer the call, and a deal may call for a veto at once.
  if (!window || state.pause.intents.length === 0) return 'same-pause';
  settleIntents(play, window);
  return 'recheck';
}

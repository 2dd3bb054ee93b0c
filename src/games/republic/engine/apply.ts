import { copy } from '../../../kernel/json.ts';
import { isAmong, remove } from '../../../kernel/lists.ts';
import type { RepublicAction } from '../model/actions.ts';
import { secretsOf } from '../model/factions.ts';
import { openlyAsked } from './consulting.ts';
import { HAND_WINDOWS, settleIntents } from './intents.ts';
import { factionAskedOf, topStep, windowAt } from './pause.ts';
import type { Play } from './play.ts';
import { move, runOn, watchersOf } from './run.ts';

/** Does a validated action: the answer to a question, an act out of turn, a pass or an aside. */
export function apply(play: Play, seat: number, action: RepublicAction): void {
  const { state, rules } = play;
  const step = topStep(state);
  const pause = rules.pauseOf(step);
  const window = windowAt(state, step, pause);
  const held = state.pause.holding.length > 0;
  const waitedFor = play.consulted && !held ? openlyAsked(state, step, pause) : undefined;
  const watchers = watchersOf(play);

  const question = held ? undefined : pause.questions.find(({ type }) => type === action.type);
  const faction = question && factionAskedOf(state, step, question, seat);
  const act = window ? rules.actNamed(window, action.type) : undefined;
  if (faction === undefined && !act && action.type !== 'pass') {
    rules.asides.find(({ type }) => type === action.type)?.take(play, seat, action);
    // A vote entered early, or a stop taken away, can answer what the game is waiting for.
    if (!held) runOn(play, { answered: step, samePause: true, waitedFor, watchers });
    return;
  }

  if (isAmong(HAND_WINDOWS, window)) secretsOf(state, seat).handRaised = false;
  if (question && faction !== undefined) {
    for (const answered of rules.all.answered) answered(play, { step, question, faction }, action);
    const onward = question.answer(play, step, faction, action);
    move(play, step, onward);
    runOn(play, { answered: step, samePause: onward === 'again' && pause.together, waitedFor, watchers });
    return;
  }

  remove(state.pause.holding, seat);
  if (act) state.pause.intents.push({ seat, action: { ...copy(action) }, order: null });
  if (state.pause.holding.length > 0 || !window) return;
  if (state.pause.intents.length === 0) {
    runOn(play, { answered: step, samePause: true, watchers });
  } else {
    settleIntents(play, window);
    runOn(play, { watchers });
  }
}

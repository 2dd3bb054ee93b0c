import { copy } from '../../../kernel/json.ts';
import { isAmong, remove } from '../../../kernel/lists.ts';
import type { RepublicAction } from '../actions.ts';
import { secretsOf } from '../basics/factions.ts';
import { hraoOrder } from '../basics/hrao.ts';
import { diceOff } from '../basics/rolls.ts';
import { actsIn } from './acts.ts';
import { ASIDES } from './asides.ts';
import { factionAskedOf, pauseOf, topStep, windowAt } from './pause.ts';
import type { Play } from './play.ts';
import { type Act, SENATE_WINDOWS, type WindowKind } from './procedure.ts';
import { move, runOn } from './run.ts';

/** Where a raised hand has its turn, and comes down. It stays up through a scuffle over somebody's Tribune. */
const HAND_WINDOWS = [...SENATE_WINDOWS, 'adjourned'] as const;

/** Does a validated action: the answer to a question, an act out of turn, a pass or an aside. */
export function apply(play: Play, seat: number, action: RepublicAction): void {
  const { state } = play;
  const step = topStep(state);
  const pause = pauseOf(step);
  const window = windowAt(state, step, pause);
  const held = state.pause.holding.length > 0;

  const question = held ? undefined : pause.questions.find(({ type }) => type === action.type);
  const faction = question && factionAskedOf(state, step, question, seat);
  const act = window ? actNamed(window, action.type) : undefined;
  if (faction === undefined && !act && action.type !== 'pass') {
    ASIDES.find(({ type }) => type === action.type)?.take(play, seat, action);
    // A vote entered early, or a stop taken away, can answer what the game is waiting for.
    if (!held) runOn(play, { answered: step, samePause: true });
    return;
  }

  if (isAmong(HAND_WINDOWS, window)) secretsOf(state, seat).handRaised = false;
  if (question && faction !== undefined) {
    const onward = question.answer(play, step, faction, action);
    move(state, step, onward);
    runOn(play, { answered: step, samePause: onward === 'again' && pause.together });
    return;
  }

  remove(state.pause.holding, seat);
  if (act) state.pause.intents.push({ seat, action: { ...copy(action) } });
  if (state.pause.holding.length > 0 || !window) return;
  if (state.pause.intents.length === 0) {
    runOn(play, { answered: step, samePause: true });
  } else {
    settleIntents(play, window);
    runOn(play);
  }
}

function actNamed(window: WindowKind | 'any', type: string): Act | undefined {
  return actsIn(window).find((act) => act.type === type);
}

/** One act is done. The others' seats keep their cards, and are asked again when a window next opens. */
function settleIntents(play: Play, window: WindowKind | 'any'): void {
  const order = hraoOrder(play.board);
  const intents = play.state.pause.intents.splice(0).sort((a, b) => order.indexOf(a.seat) - order.indexOf(b.seat));
  const tribunes = intents.filter(({ action }) => actNamed(window, action.type)?.tribune);
  const rivals = tribunes[0] === intents[0] ? tribunes : intents.slice(0, 1);
  const winner = diceOff(play, 'tribune', rivals, ({ seat }) => seat);
  for (const { seat } of intents) {
    if (seat !== winner.seat && isAmong(HAND_WINDOWS, window)) secretsOf(play.state, seat).handRaised = true;
  }
  actNamed(window, winner.action.type)?.take(play, winner.seat, winner.action as RepublicAction, window);
}

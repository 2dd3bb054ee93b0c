import { leavesChoice } from '../../../kernel/decision.ts';
import { isAmong } from '../../../kernel/lists.ts';
import type { RepublicAction } from '../actions.ts';
import { isNeutral, playersIn } from '../basics/factions.ts';
import { hasDeals } from '../deals/terms.ts';
import { watchDeals } from '../deals/watching.ts';
import { byChart } from '../neutrals/answers.ts';
import { playNeutralCards } from '../neutrals/cards.ts';
import { reviewOrders } from '../orders/book.ts';
import { byOrder, hasOrders, orderedAnswer, readiedActs } from '../orders/following.ts';
import { awardConsulForLife, type Contest, contestOn } from '../senate/business/consul-for-life.ts';
import type { State, Step } from '../state/state.ts';
import { consultAtWindow, consulting, consultTheDiscreet } from './consulting.ts';
import { isControlled } from './control.ts';
import { settleIntents } from './intents.ts';
import { answererOf, factionsAsked, procedureOf, seatsAsked, stageOf, topStep } from './pause.ts';
import type { Play } from './play.ts';
import type { Concern, WindowKind } from './procedure.ts';
import { type Onward, OPEN_WINDOWS, type Pause, type Question } from './procedure.ts';

/** How the game came to be running, which says what need not be done again. */
export interface Restart {
  /** The step that was just answered, and so needs no recheck. */
  readonly answered?: Step;
  /** The pause goes on: its window has shut, or others are still answering. */
  readonly samePause?: boolean;
  /** The factions that it was already waiting for. */
  readonly waitedFor?: readonly number[];
  /** How the rivals for Consul for Life stood before the action. */
  readonly contest?: Contest | null;
}

/** Carries the game on until it needs an answer or ends. */
export function runOn(play: Play, restart: Restart = {}): void {
  const { state, scheduled } = play;
  let { answered: current, samePause: begun = false, contest = contestOn(play.board) } = restart;
  let waitedFor = restart.waitedFor;
  let watched = -1;
  while (!state.outcome) {
    // Whatever changes the board tells of it, and most turns of this loop change nothing.
    if (watched < play.events.length) {
      const from = Math.max(0, watched);
      watched = play.events.length;
      if (hasDeals(state)) watchDeals(play, play.events.slice(from));
      awardConsulForLife(play, contest);
      contest = contestOn(play.board);
      if (play.board.neutrals) playNeutralCards(play);
    }
    while (scheduled.length > 0) state.steps.push(scheduled.pop() as Step);

    const step = topStep(state);
    if (step !== current) {
      current = step;
      begun = false;
      const onward = procedureOf(step).recheck?.(play, step);
      if (onward && onward !== 'next') move(state, step, onward);
      continue;
    }
    const { rule } = stageOf(step);
    if (typeof rule === 'function') {
      move(state, step, rule(play, step));
    } else {
      if (hasOrders(state)) reviewOrders(play);
      if (!begun) waitedFor = undefined;
      if (!begun && play.consulted) consultAtWindow(play, step, rule);
      const window = begun ? null : beginPause(state, step, rule);
      if (window && state.pause.holding.length > 0) return;
      if (window && state.pause.intents.length > 0) {
        settleIntents(play, window);
        current = undefined;
        continue;
      }
      const onward = answerUnasked(play, step, rule, waitedFor);
      if (onward === 'wait') return;
      move(state, step, onward);
      begun = onward === 'again' && rule.together === true;
    }
  }
  state.pause.holding = [];
}

export function move(state: State, step: Step, onward: Onward<Step>): void {
  if (onward === 'again') return;
  const stage = onward === undefined || onward === 'next' ? stageOf(step).next : onward;
  if (stage !== undefined && stage !== 'done') {
    (step as { stage: string }).stage = stage;
  } else if (state.steps[state.steps.length - 1] === step) {
    // A step that has abandoned the turn is already gone.
    state.steps.pop();
  }
}

/** Opens the pause's window, if anybody stops at it or has an act ready for it, and says which kind it is. */
function beginPause(state: State, step: Step, pause: Pause<Step>): WindowKind | null {
  state.pause.number++;
  const kind = pause.window?.kind(state, step);
  if (!pause.window || !kind) return null;
  const holders = seatsStopping(state, kind, pause.window.concerns?.(state, step));
  const intents = hasOrders(state) ? readiedActs(state, kind) : [];
  if (holders.length === 0 && intents.length === 0) return null;
  // A window that leads to a question opens only if the question is due.
  if (pause.questions.length > 0 && seatsAsked(state, step, pause, true).length === 0) return null;
  // Whoever is to be asked the question has every act at hand when he is. To stop him sooner would betray an order.
  const waits = (seat: number) =>
    !intents.some((intent) => intent.seat === seat) && !willBeAsked(state, step, pause, seat);
  Object.assign(state.pause, { holding: holders.filter(waits), intents });
  return kind;
}

function seatsStopping(state: State, kind: WindowKind, concern: Concern | null | undefined): number[] {
  return playersIn(state.board).filter((seat) => {
    const secrets = state.factions[seat];
    if (!secrets || secrets.handRaised) return true;
    if (isControlled(state.board, seat)) return false;
    if (isAmong(OPEN_WINDOWS, kind) && secrets.stops.includes(kind)) return true;
    return concern?.seats.includes(seat) && secrets.stops.includes(concern.stop);
  });
}

function willBeAsked(state: State, step: Step, pause: Pause<Step>, seat: number): boolean {
  return pause.questions.some(
    (question) =>
      !question.optional &&
      factionsAsked(state, step, question).some(
        (faction) =>
          answererOf(state, question, faction) === seat &&
          !unasked(state, step, question, faction) &&
          !orderedAnswer(state, step, question, faction, false),
      ),
  );
}

/** Takes one answer that need not be asked for, if there is one. */
function answerUnasked(
  play: Play,
  step: Step,
  pause: Pause<Step>,
  waitedFor?: readonly number[],
): Onward<Step> | 'wait' {
  if (play.consulted) consultTheDiscreet(play, step, pause);
  let anybody = false;
  for (const question of pause.questions) {
    if (question.optional) continue;
    for (const faction of factionsAsked(play.state, step, question)) {
      anybody = true;
      const seen = play.consulted && !waitedFor?.includes(faction) ? consulting(play, question, faction) : play.state;
      const action =
        (isNeutral(play.board, faction) ? byChart : byOrder)(play, step, question, faction) ??
        unasked(seen, step, question, faction);
      if (action) return question.answer(play, step, faction, action);
    }
  }
  return anybody ? 'wait' : 'next';
}

function unasked(state: State, step: Step, question: Question<Step>, faction: number): RepublicAction | null {
  // A Neutral has no secrets and no stops.
  if (question.unasked && !isNeutral(state.board, faction)) {
    const answer = question.unasked(state, step, faction);
    return answer && ({ type: question.type, ...answer } as RepublicAction);
  }
  if (question.plainChoice?.(state, step)) return null;
  const { fields, fallback } = question.form(state, step, faction);
  return leavesChoice(fields) ? null : ({ type: question.type, ...fallback } as RepublicAction);
}

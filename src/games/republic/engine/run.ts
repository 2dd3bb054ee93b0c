import { leavesChoice } from '../../../kernel/decision.ts';
import type { SeatAction } from '../../../kernel/game.ts';
import { at, isAmong } from '../../../kernel/lists.ts';
import type { RepublicAction } from '../model/actions.ts';
import { isControlled } from '../model/control.ts';
import { hasPlayer } from '../model/factions.ts';
import type { State, Step } from '../model/state.ts';
import { consultAtWindow, consulting, consultTheDiscreet, openlyAsked } from './consulting.ts';
import { settleIntents } from './intents.ts';
import { type Asking, actionOf, advance, askingsAt, formFor, type Halt, haltAt, seatsAsked, topStep } from './pause.ts';
import type { Play } from './play.ts';
import type { Concern, WindowKind } from './procedure.ts';
import { type Onward, OPEN_WINDOWS, type Pause } from './procedure.ts';
import type { Intent, Rulebook } from './rulebook.ts';
import { takeAction } from './take-action.ts';

/** Gives a seat's validated action, or null to leave the game waiting there. */
type AtHalt = (halt: Halt) => SeatAction<RepublicAction> | null;

/**
 * Carries the game on, from a halt or else from its innermost step. Whatever no Neutral's chart or order answers goes to
 * `ask`. Returns the halt at which that had no action to give, or null if the game has ended.
 */
export function runOn(play: Play, ask?: AtHalt, from?: Halt): Halt | null {
  const { state, scheduled, rules } = play;
  let halt = from;
  /** The step that needs no recheck. */
  let current = from?.step;
  let stage = from?.stage;
  /** The pause has had its window. */
  let begun = false;
  /** The factions that the pause was already waiting for. */
  let waitedFor: readonly number[] | undefined;
  let watch = from ? undefined : watching(play);
  while (!state.outcome) {
    if (halt) {
      const chosen = ask?.(halt);
      if (!chosen) return halt;
      watch = watching(play);
      waitedFor = play.consulted && state.pause.holding.length === 0 ? openlyAsked(halt.askings) : undefined;
      const sequel = takeAction(play, halt, chosen);
      halt = sequel === 'wait' ? haltAt(state, halt.step, halt.stage) : undefined;
      begun = sequel === 'same-pause';
      if (sequel === 'recheck') current = undefined;
      continue;
    }
    watch?.();
    while (scheduled.length > 0) state.steps.push(scheduled.pop() as Step);

    const step = topStep(state);
    stage = rules.stageOf(step, step === current ? stage : undefined);
    if (step !== current) {
      current = step;
      begun = false;
      const onward = stage.procedure.recheck?.(play, step);
      if (onward && onward !== 'next') advance(state, step, stage, onward);
      continue;
    }
    const { rule } = stage;
    if (typeof rule === 'function') {
      advance(state, step, stage, rule(play, step));
      continue;
    }

    for (const beforePause of rules.all.beforePause) beforePause(play);
    if (!begun) waitedFor = undefined;
    const window = begun ? null : beginPause(play, step, rule);
    if (window && state.pause.holding.length > 0) {
      halt = haltAt(state, step, stage);
    } else if (window && state.pause.intents.length > 0) {
      settleIntents(play, window);
      current = undefined;
    } else {
      const askings = askingsAt(state, step, rule);
      const onward = answerUnasked(play, rule, askings, waitedFor);
      if (onward === 'wait') halt = haltAt(state, step, stage, askings);
      else advance(state, step, stage, onward);
      begun = onward === 'again' && rule.together === true;
    }
  }
  state.pause.holding = [];
  return null;
}

/** Does one validated action, and carries on to the next halt. */
export function apply(play: Play, halt: Halt, seat: number, action: RepublicAction): void {
  runOn(play, (reached) => (reached === halt ? { seat, action } : null), halt);
}

/** Call it before an action changes anything. What it returns shows the rules' watchers any events that are new to them. */
function watching(play: Play): () => void {
  const watchers: ((from: number) => unknown)[] = [];
  for (const watch of play.rules.all.watch) {
    const watcher = watch(play);
    if (watcher) watchers.push(watcher);
  }
  let watched = -1;
  return () => {
    // Whatever changes the board tells of it, and most turns of the loop change nothing.
    if (watched >= play.events.length) return;
    const from = Math.max(0, watched);
    watched = play.events.length;
    for (const watcher of watchers) watcher(from);
  };
}

/** Opens the pause's window, if anybody stops at it or has an act ready for it, and says which kind it is. */
function beginPause(play: Play, step: Step, pause: Pause<Step>): WindowKind | null {
  const { rules, state } = play;
  if (play.consulted) consultAtWindow(play, step, pause);
  state.pause.number++;
  const kind = pause.window?.kind(state, step);
  if (!pause.window || !kind) return null;
  const holders = seatsStopping(state, kind, pause.window.concerns?.(state, step));
  const intents: Intent[] = [];
  for (const readied of rules.all.readied) for (const intent of readied(rules, state, kind)) intents.push(intent);
  if (holders.length === 0 && intents.length === 0) return null;
  // A window that leads to a question opens only if the question is due.
  const askings = askingsAt(state, step, pause);
  if (pause.questions.length > 0 && seatsAsked(askings, true).length === 0) return null;
  // Whoever is to be asked the question has every act at hand when he is. To stop him sooner would betray a secret answer.
  const waits = (seat: number) =>
    !intents.some((intent) => intent.seat === seat) &&
    !askings.some((one) => one.seat === seat && willBePut(rules, state, one));
  state.pause.holding = holders.filter(waits);
  state.pause.intents = intents;
  return kind;
}

function seatsStopping(state: State, kind: WindowKind, concern: Concern | null | undefined): number[] {
  const isOpen = isAmong(OPEN_WINDOWS, kind);
  const { board, factions } = state;
  const seats: number[] = [];
  for (let seat = 0; seat < board.players; seat++) {
    const { stops, handRaised } = at(factions, seat);
    const stopsHere =
      (isOpen && stops.includes(kind)) || (concern?.seats.includes(seat) && stops.includes(concern.stop));
    if ((handRaised || (stopsHere && !isControlled(board, seat))) && !board.out.includes(seat)) seats.push(seat);
  }
  return seats;
}

function willBePut(rules: Rulebook, state: State, asking: Asking): boolean {
  return !asking.question.optional && !unasked(rules, state, asking) && !rules.standingAnswer(state, asking, false);
}

/** Takes one answer that need not be asked for, if there is one. */
function answerUnasked(
  play: Play,
  pause: Pause<Step>,
  askings: readonly Asking[],
  waitedFor?: readonly number[],
): Onward<Step> | 'wait' {
  if (play.consulted) consultTheDiscreet(play, pause, askings);
  let anybody = false;
  for (const asking of askings) {
    const { step, question, faction } = asking;
    if (question.optional) continue;
    anybody = true;
    const seen = play.consulted && !waitedFor?.includes(faction) ? consulting(play, question, faction) : play.state;
    let action: RepublicAction | null = null;
    for (const answer of play.rules.all.answer) action ??= answer(play, asking);
    action ??= unasked(play.rules, seen, asking);
    if (action) return question.answer(play, step, faction, action);
  }
  return anybody ? 'wait' : 'next';
}

function unasked(rules: Rulebook, state: State, asking: Asking): RepublicAction | null {
  const { step, question, faction } = asking;
  if (question.unasked && hasPlayer(state.board, faction)) {
    const answer = question.unasked(state, step, faction);
    return answer && actionOf(question.type, answer);
  }
  if (question.plainChoice?.(state, step, rules)) return null;
  const form = formFor(rules, state, asking);
  return leavesChoice(form.fields) ? null : actionOf(question.type, form.fallback);
}

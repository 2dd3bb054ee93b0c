import type { ActionType, Answers, RepublicAction } from '../model/actions.ts';
import { speakerFor } from '../model/control.ts';
import { hasPlayer } from '../model/factions.ts';
import type { State, Step } from '../model/state.ts';
import type { Form, Onward, Pause, Question, WindowKind } from './procedure.ts';
import type { Pending, Rulebook, StageRules } from './rulebook.ts';

export function topStep(state: State): Step {
  const step = state.steps[state.steps.length - 1];
  if (!step) throw new Error('Nothing is under way.');
  return step;
}

/** Puts a step at the stage that comes of this one, or ends it. */
export function advance(state: State, step: Step, from: StageRules, onward: Onward<Step>): void {
  if (onward === 'again') return;
  const stage = onward === undefined || onward === 'next' ? from.next?.name : onward;
  if (stage !== undefined && stage !== 'done') {
    (step as { stage: string }).stage = stage;
  } else if (state.steps[state.steps.length - 1] === step) {
    // A step that has abandoned the turn is already gone.
    state.steps.pop();
  }
}

export function answererOf(state: State, question: Question<Step>, faction: number): number {
  return question.personal && hasPlayer(state.board, faction) ? faction : speakerFor(state.board, faction);
}

/** A question that is waiting for its answer. It is good only until the state changes. */
export interface Asking extends Pending {
  /** The seat that answers for the faction. */
  readonly seat: number;
  /** Null until `formFor` has made it. */
  form: Form<ActionType> | null;
}

/** In the order of the pause's questions. A seat that speaks for several factions is asked for each in turn. */
export function askingsAt(state: State, step: Step, pause: Pause<Step>): Asking[] {
  const askings: Asking[] = [];
  for (const question of pause.questions) {
    const who = question.who(state, step);
    if (typeof who === 'number') askings.push(askingOf(state, step, question, who));
    else if (who) for (const faction of who) askings.push(askingOf(state, step, question, faction));
  }
  return askings;
}

function askingOf(state: State, step: Step, question: Question<Step>, faction: number): Asking {
  return { step, question, faction, seat: answererOf(state, question, faction), form: null };
}

export function formFor(rules: Rulebook, state: State, asking: Asking): Form<ActionType> {
  asking.form ??= rules.formOf(state, asking);
  return asking.form;
}

/** A spread does the same, and is slower for answers of so many shapes. */
export function actionOf(type: ActionType, answer: Answers[ActionType]): RepublicAction {
  return Object.assign({ type }, answer) as RepublicAction;
}

/** The seats that owe an answer, in ascending order. */
export function seatsAsked(askings: readonly Asking[], discreetToo: boolean): number[] {
  const seats: number[] = [];
  for (const { question, seat } of askings) {
    if (!question.optional && (discreetToo || !question.discreet) && !seats.includes(seat)) seats.push(seat);
  }
  return seats.length > 1 ? seats.sort((a, b) => a - b) : seats;
}

/** Where a game stands waiting. Decisions, views and the next action all start from it, and that action ends it. */
export interface Halt {
  readonly step: Step;
  readonly stage: StageRules;
  readonly pause: Pause<Step>;
  readonly window: WindowKind | 'any' | null;
  readonly askings: readonly Asking[];
  /** An action has been taken at it. */
  ended: boolean;
}

export function haltAt(state: State, step: Step, stage: StageRules, askings?: readonly Asking[]): Halt {
  const pause = stage.rule;
  if (typeof pause === 'function') throw new Error(`A ${step.type} cannot wait at ${step.stage}.`);
  const window = windowAt(state, step, pause);
  return { step, stage, pause, window, askings: askings ?? askingsAt(state, step, pause), ended: false };
}

/** For a game that is not over. */
export function haltOf(rules: Rulebook, state: State): Halt {
  const step = topStep(state);
  return haltAt(state, step, rules.stageOf(step));
}

/** Which acts out of turn are open at a pause. */
function windowAt(state: State, step: Step, pause: Pause<Step>): WindowKind | 'any' | null {
  if (pause.window) return pause.window.kind(state, step);
  return pause.sealed || state.board.phase === 'senate' || state.board.phase === 'setup' ? null : 'any';
}

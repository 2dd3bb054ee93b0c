import { isNeutral } from '../basics/factions.ts';
import type { State, Step, StepType } from '../state/state.ts';
import { speakerFor } from './control.ts';
import type { Play } from './play.ts';
import type { Onward, Pause, Procedure, Question, Stage, WindowKind } from './procedure.ts';
import { PROCEDURES } from './procedures.ts';

/** A procedure seen from outside, where any step may be of any type. */
interface AnyProcedure {
  recheck?(play: Play, step: Step): Onward<Step>;
  readonly stages: ReadonlyMap<string, { readonly rule: Stage<Step>; readonly next: string | undefined }>;
}

const INDEX = new Map(
  Object.entries(PROCEDURES).map(([type, procedure]): [string, AnyProcedure] => {
    const { recheck, stages } = procedure as Procedure<StepType>;
    const names = Object.keys(stages);
    const rules: Stage<Step>[] = Object.values(stages);
    return [
      type,
      { recheck, stages: new Map(rules.map((rule, at) => [names[at] ?? '', { rule, next: names[at + 1] }])) },
    ];
  }),
);

export function procedureOf(step: Step): AnyProcedure {
  return INDEX.get(step.type) as AnyProcedure;
}

export function stageOf(step: Step): { readonly rule: Stage<Step>; readonly next: string | undefined } {
  const stage = procedureOf(step).stages.get(step.stage);
  if (!stage) throw new Error(`A ${step.type} has no stage ${step.stage}.`);
  return stage;
}

export function topStep(state: State): Step {
  const step = state.steps[state.steps.length - 1];
  if (!step) throw new Error('Nothing is under way.');
  return step;
}

/** The stage at which a game that is not over is waiting. */
export function pauseOf(step: Step): Pause<Step> {
  const { rule } = stageOf(step);
  if (typeof rule === 'function') throw new Error(`A ${step.type} cannot wait at ${step.stage}.`);
  return rule;
}

const NOBODY: readonly number[] = [];

export function factionsAsked(state: State, step: Step, question: Question<Step>): readonly number[] {
  const who = question.who(state, step);
  return typeof who === 'number' ? [who] : (who ?? NOBODY);
}

export function answererOf(state: State, question: Question<Step>, faction: number): number {
  return question.personal && !isNeutral(state.board, faction) ? faction : speakerFor(state.board, faction);
}

/** The faction that a seat is being asked this for. One that speaks for several is asked for each in turn. */
export function factionAskedOf(state: State, step: Step, question: Question<Step>, seat: number): number | undefined {
  for (const faction of factionsAsked(state, step, question)) {
    if (answererOf(state, question, faction) === seat) return faction;
  }
  return undefined;
}

/** The seats that owe an answer to the pause's questions. */
export function seatsAsked(state: State, step: Step, pause: Pause<Step>, discreetToo: boolean): number[] {
  const seats: number[] = [];
  for (const question of pause.questions) {
    if (question.optional || (question.discreet && !discreetToo)) continue;
    for (const faction of factionsAsked(state, step, question)) {
      const seat = answererOf(state, question, faction);
      if (!seats.includes(seat)) seats.push(seat);
    }
  }
  return seats;
}

/** Which acts out of turn are open at a pause. */
export function windowAt(state: State, step: Step, pause: Pause<Step>): WindowKind | 'any' | null {
  if (pause.window) return pause.window.kind(state, step);
  return pause.sealed || state.board.phase === 'senate' || state.board.phase === 'setup' ? null : 'any';
}

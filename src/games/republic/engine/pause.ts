import { speakerFor } from '../model/control.ts';
import { isNeutral } from '../model/factions.ts';
import type { State, Step } from '../model/state.ts';
import type { Pause, Question, WindowKind } from './procedure.ts';

export function topStep(state: State): Step {
  const step = state.steps[state.steps.length - 1];
  if (!step) throw new Error('Nothing is under way.');
  return step;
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

import type { Decision } from '../../../../kernel/decision.ts';
import type { Dice } from '../../../../kernel/dice.ts';
import { seededDice } from '../../../../kernel/dice.ts';
import { copy } from '../../../../kernel/json.ts';
import { at } from '../../../../kernel/lists.ts';
import type { RepublicAction } from '../../actions.ts';
import { SIDES } from '../../basics/rolls.ts';
import { apply } from '../../flow/apply.ts';
import { awaited, decisions, invited } from '../../flow/decisions.ts';
import type { View } from '../../flow/view.ts';
import { peek } from '../../flow/view.ts';
import type { Business } from '../../senate/business/motions.ts';
import type { Board } from '../../state/board.ts';
import type { State, StepType } from '../../state/state.ts';
import type { Habits } from '../habits.ts';
import { follow, STEADY } from '../habits.ts';
import { copyGuess, guessState } from './guess.ts';
import { prospectOf } from './prospects.ts';

// Trying each course in guessed games, where the rivals play as `steady` does.

/** The actions that one choice may simulate. It counts work and not time, so a seed repeats on any machine. */
const MOST_WORK = 4000;
/** A line of play that has not reached its horizon by now is judged where it stands. */
const LONGEST_LINE = 400;

/** How far a line is played: until what was begun is settled, or until the next Forum opens. */
export type Horizon = 'deed' | 'turn';

const GUESSES: Readonly<Record<Horizon, number>> = { deed: 36, turn: 6 };

/** The courses open at one decision. The first is the usual one. */
export interface Crossroads {
  readonly horizon: Horizon;
  readonly courses: readonly Course[];
}

export interface Course {
  readonly action: RepublicAction;
  /** For a motion, which may take several answers to state. */
  readonly motion?: Business;
}

export interface Weighed extends Course {
  /** The chance of winning that it leads to. */
  readonly prospect: number;
}

/**
 * Every course meets the same luck. The first two dice go through their 36 throws in turn, which is all the chance there
 * is in most deeds, and each phase has rolls of its own, so that one roll more in the Senate does not change the battles.
 */
function luckOf(state: State, salt: number, guess: number, horizon: Horizon): Dice {
  const throws = horizon === 'deed' ? [(guess % SIDES) + 1, ((guess + Math.floor(guess / SIDES)) % SIDES) + 1] : [];
  let [moment, dice] = ['', seededDice(salt)];
  return {
    roll(sides) {
      const now = `${state.board.turn}/${state.board.phase}`;
      if (now !== moment) [moment, dice] = [now, seededDice(`${salt}/${guess}/${now}`)];
      return (sides === SIDES && throws.shift()) || dice.roll(sides);
    },
  };
}

const DEEDS: readonly StepType[] = ['persuasion', 'assassination'];

function hasArrived({ board, steps }: State, from: Board, horizon: Horizon): boolean {
  if (board.consulForLife || board.revolt) return false;
  if (horizon === 'deed') return !steps.some(({ type }) => DEEDS.includes(type));
  return board.turn > from.turn && board.phase === 'forum';
}

interface Line {
  readonly seat: number;
  readonly habits: Habits;
  readonly horizon: Horizon;
  readonly luck: Dice;
  /** For the bots' own whims. */
  readonly dice: Dice;
}

/** Plays a course on a copy of a guess, and returns the number of actions. */
function playLine(state: State, from: Board, course: Course, { seat, habits, horizon, luck, dice }: Line): number {
  const act = (actor: number, action: RepublicAction) =>
    apply({ state, board: state.board, dice: luck, events: [], scheduled: [] }, actor, copy(action));
  act(seat, course.action);
  let work = 1;
  for (; !state.outcome && work < LONGEST_LINE && !hasArrived(state, from, horizon); work++) {
    const actor = invited(state)[0] ?? at(awaited(state), 0);
    const open = decisions(state, actor);
    act(actor, follow(actor === seat ? habits : STEADY, peek(state, actor), open, dice) ?? at(open, 0).fallback);
  }
  return work;
}

/** The courses with their prospects, in the order given. */
export function weigh(
  view: View,
  { type }: Decision<RepublicAction>,
  { horizon, courses }: Crossroads,
  habits: Habits,
  dice: Dice,
): Weighed[] {
  const seat = view.seat ?? 0;
  const salt = dice.roll(2 ** 30);
  const totals = courses.map(() => 0);
  let [guesses, work] = [0, 0];
  // A round is begun only if one more like the others fits.
  for (; guesses < GUESSES[horizon] && work + work / Math.max(1, guesses) <= MOST_WORK; guesses++) {
    const guess = guessState(view, type === 'pass', dice);
    courses.forEach((course, place) => {
      const state = copyGuess(guess);
      const luck = luckOf(state, salt, guesses, horizon);
      work += playLine(state, view.board, course, { seat, habits, horizon, luck, dice });
      totals[place] = at(totals, place) + prospectOf(peek(state, seat), seat);
    });
  }
  return courses.map((course, place) => ({ ...course, prospect: at(totals, place) / guesses }));
}

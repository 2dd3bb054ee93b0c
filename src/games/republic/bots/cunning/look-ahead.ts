import type { Decision } from '../../../../kernel/decision.ts';
import type { Dice } from '../../../../kernel/dice.ts';
import { seededDice } from '../../../../kernel/dice.ts';
import { at, times } from '../../../../kernel/lists.ts';
import { type Player, playOn, wanting } from '../../../../kernel/play-on.ts';
import { SIDES } from '../../data/figures.ts';
import { running } from '../../engine/running.ts';
import type { RepublicTypes, View } from '../../engine/view.ts';
import { peek } from '../../engine/view.ts';
import type { RepublicAction } from '../../model/actions.ts';
import type { Board } from '../../model/board.ts';
import type { State, StepType } from '../../model/state.ts';
import { noSecrets } from '../../phases/setup/opening.ts';
import { RULEBOOK } from '../../rulebook.ts';
import { copyState, guesser } from '../../tools/resample.ts';
import type { Habits } from '../habits.ts';
import { follow, STEADY } from '../habits.ts';
import { prospectOf } from './prospects.ts';

// Trying each course in guessed games, where the rivals play as `steady` does.

/** The actions that one choice may simulate. It counts work and not time, so a seed repeats on any machine. */
const MOST_WORK = 2500;
/** A line of play that has not reached its horizon by now is judged where it stands. */
const LONGEST_LINE = 400;

/** How far a line is played: until what was begun is settled, or until the next Forum opens. */
export type Horizon = 'deed' | 'turn';

const GUESSES: Readonly<Record<Horizon, number>> = { deed: 36, turn: 5 };
/** After each guess from the second, a course is dropped if it is this far behind the best, in chance of winning. */
const HOPELESS = 0.04;

/** The courses open at one decision. The first is the usual one. */
export interface Crossroads {
  readonly horizon: Horizon;
  readonly courses: readonly RepublicAction[];
}

export interface Weighed {
  readonly action: RepublicAction;
  /** The chance of winning that it leads to. */
  readonly prospect: number;
}

/**
 * Every course meets the same luck. The first two dice go through their 36 throws in turn, which is all the chance there
 * is in most deeds, and each phase has rolls of its own, so that one roll more in the Senate does not change the battles.
 */
function luckOf(state: State, salt: number, guess: number, horizon: Horizon): Dice {
  const throws = horizon === 'deed' ? [(guess % SIDES) + 1, ((guess + Math.floor(guess / SIDES)) % SIDES) + 1] : [];
  const { board } = state;
  let now: { turn: number; phase: string; dice: Dice } | undefined;
  return {
    roll(sides) {
      const { turn, phase } = board;
      if (now?.turn !== turn || now.phase !== phase)
        now = { turn, phase, dice: seededDice(`${salt}/${guess}/${turn}/${phase}`) };
      return (sides === SIDES && throws.shift()) || now.dice.roll(sides);
    },
  };
}

const DEEDS: readonly StepType[] = ['persuasion', 'assassination'];

function hasArrived({ board, steps }: State, from: Board, horizon: Horizon): boolean {
  if (board.consulForLife || board.revolt) return false;
  if (horizon === 'deed') return !steps.some(({ type }) => DEEDS.includes(type));
  return board.turn > from.turn && board.phase === 'forum';
}

/**
 * Its guesses leave out the seat's stops, orders and offers, which would answer in place of its habits, and the rivals'
 * unplayed statesmen, of whom it knows nothing.
 */
function plainGuesser(view: View, decision: Decision): (dice: Dice) => State {
  const { seat, own } = view;
  const plain = own && {
    ...noSecrets(),
    hand: own.hand,
    treasury: own.treasury,
    design: own.design,
    grudges: own.grudges,
  };
  const guess = guesser(RULEBOOK, { ...view, own: plain, offers: [] }, [decision]);
  return (dice) => {
    const state = guess(dice);
    for (const [faction, secrets] of state.factions.entries()) if (faction !== seat) secrets.design = null;
    return state;
  };
}

interface Line {
  readonly seat: number;
  readonly players: readonly Player<RepublicTypes>[];
  readonly horizon: Horizon;
  readonly luck: Dice;
}

/** The dice are for its whims. */
function playerWith(habits: Habits, dice: Dice): Player<RepublicTypes> {
  return {
    wanted: wanting(Object.keys(habits.initiatives)),
    choose: (view, decisions) => follow(habits, view, decisions, dice),
  };
}

/** Plays a course on a copy of a guess, and returns the number of actions. */
function playLine(state: State, from: Board, course: RepublicAction, { seat, players, horizon, luck }: Line): number {
  const run = running(RULEBOOK, state);
  const newPlay = () => ({ dice: luck, events: [] });
  // A vote can wait for a deed, and all that would follow from it is no part of the comparison.
  if (horizon === 'turn' || course.type !== 'vote') run.apply(seat, course, newPlay());
  const until = (actions: number) => 1 + actions >= LONGEST_LINE || hasArrived(state, from, horizon);
  return 1 + playOn(run, players, { newPlay, until, lowestFirst: true });
}

interface Trial {
  readonly action: RepublicAction;
  total: number;
}

/** The usual course stays to be compared with. Another goes if it has changed nothing, or is far behind. */
function worthPursuing(trials: readonly Trial[], guesses: number): Trial[] {
  const best = Math.max(...trials.map(({ total }) => total));
  const isOpen = ({ total }: Trial) => total !== at(trials, 0).total && (best - total) / guesses < HOPELESS;
  return trials.filter((trial, place) => place === 0 || isOpen(trial));
}

/** The usual course and those that may better it, each with its prospect. */
export function weigh(
  view: View,
  decision: Decision<RepublicAction>,
  { horizon, courses }: Crossroads,
  habits: Habits,
  dice: Dice,
): Weighed[] {
  const seat = view.seat ?? 0;
  const salt = dice.roll(2 ** 30);
  const rival = playerWith(STEADY, dice);
  const players = times(view.board.players, (one) => (one === seat ? playerWith(habits, dice) : rival));
  const nextGuess = plainGuesser(view, decision);
  let trials = courses.map((action): Trial => ({ action, total: 0 }));
  let guesses = 0;
  // A round is begun only if one as long as the last would fit.
  for (
    let work = 0, round = 0;
    trials.length > 1 && guesses < GUESSES[horizon] && work + round <= MOST_WORK;
    work += round
  ) {
    const guess = nextGuess(dice);
    round = 0;
    for (const trial of trials) {
      const state = copyState(guess);
      const luck = luckOf(state, salt, guesses, horizon);
      round += playLine(state, view.board, trial.action, { seat, players, horizon, luck });
      trial.total += prospectOf(peek(RULEBOOK, state, seat), seat);
    }
    guesses++;
    // A deed's throws come in order, so the first few say little.
    if (horizon === 'turn' && guesses > 1) trials = worthPursuing(trials, guesses);
  }
  return trials.map(({ action, total }) => ({ action, prospect: total / guesses }));
}

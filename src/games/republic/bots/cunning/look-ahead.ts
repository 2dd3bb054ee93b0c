import type { Decision } from '../../../../kernel/decision.ts';
import type { Dice } from '../../../../kernel/dice.ts';
import { seededDice } from '../../../../kernel/dice.ts';
import { copy } from '../../../../kernel/json.ts';
import { at, sum, sumOf, times } from '../../../../kernel/lists.ts';
import { type Player, playOn, wanting } from '../../../../kernel/play-on.ts';
import { SIDES } from '../../data/figures.ts';
import { haltOf } from '../../engine/pause.ts';
import { apply } from '../../engine/run.ts';
import { playWith, running } from '../../engine/running.ts';
import type { RepublicTypes } from '../../engine/view.ts';
import { peek } from '../../engine/view.ts';
import type { RepublicAction } from '../../model/actions.ts';
import type { Board } from '../../model/board.ts';
import { copyBoard } from '../../model/copy.ts';
import type { State, StepType } from '../../model/state.ts';
import { isStruck } from '../../modules/deals/terms.ts';
import { noSecrets } from '../../phases/setup/opening.ts';
import { RULEBOOK } from '../../rulebook.ts';
import { copyState, guesser } from '../../tools/resample.ts';
import { follow, STEADY, takenWith } from '../habits.ts';
import { noteYear } from '../judgement/memory.ts';
import { prospectsOf } from '../judgement/prospects.ts';
import { signsOfFactions } from '../judgement/signs.ts';
import { type Character, nobodyInParticular, Standpoint } from '../judgement/standpoint.ts';
import { ORDINARY } from '../judgement/temperaments.ts';
import { type Chooser, chooseAndNote } from '../personality.ts';
import { talk } from '../talk.ts';

// Trying each course in guessed games, where everybody plays as `steady` does.

/** The actions that one choice may simulate. It counts work and not time, so a seed repeats on any machine. */
const MOST_WORK = 2500;
/** A line of play that has not reached its horizon by now is judged where it stands. */
const LONGEST_LINE = 400;

/** How far a line is played: until what was begun is settled, until the next Senate's battles are fought and its debts fall due, or until the next Forum opens. */
export type Horizon = 'deed' | 'sitting' | 'turn';

const GUESSES: Readonly<Record<Horizon, number>> = { deed: 36, sitting: 6, turn: 5 };
/** After each guess from the second, a course is dropped if it is this far behind the best, in chance of winning. */
const HOPELESS = 0.04;
/** A course must better the usual one by this much, and by this many standard errors, or the difference may be luck. */
const CLEARLY = { least: 0.002, errors: 1 } as const;

/** The courses open at one decision. The first is the usual one. */
export interface Crossroads {
  readonly horizon: Horizon;
  readonly courses: readonly RepublicAction[];
}

export interface Weighed {
  readonly action: RepublicAction;
  /** The chance of winning that it leads to. */
  readonly prospect: number;
  /** How much of its lead over the usual course may be luck. */
  readonly doubt: number;
}

/**
 * Every course meets the same luck. The first two dice go through their 36 throws in turn, which is all the chance there
 * is in most deeds, and each phase has rolls of its own, so that one roll more in the Senate does not change the battles.
 */
export function luckOf(state: State, salt: number | string, guess: number, horizon: Horizon): Dice {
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
  const isTooLate = from.phase === 'combat' || from.phase === 'revolution';
  if (board.turn <= from.turn + Number(horizon === 'sitting' && isTooLate)) return false;
  return board.phase === 'forum' || (horizon === 'sitting' && steps.at(-1)?.type === 'redistribution');
}

/**
 * Its guesses leave out the seat's stops and orders, which would answer in place of its habits, every deal that is still
 * on offer, and the rivals' unplayed statesmen, of whom it knows nothing.
 */
export function plainGuesser({ view }: Standpoint, decisions: readonly Decision[]): (dice: Dice) => State {
  const { seat, own } = view;
  const plain = own && { ...noSecrets(), hand: own.hand, treasury: own.treasury, design: own.design };
  const board = Object.assign(copyBoard(view.board), { deals: view.board.deals.filter(isStruck) });
  const seen = { ...view, board, own: plain, privateDeals: view.privateDeals.filter(isStruck) };
  const guess = guesser(RULEBOOK, seen, decisions);
  return (dice) => {
    const state = guess(dice);
    for (const [faction, secrets] of state.factions.entries()) if (faction !== seat) secrets.design = null;
    return state;
  };
}

const WANTED = wanting(takenWith(STEADY));

/** Its own seat has its character. The rest are ordinary, but have talked with it of what it has talked of with them. */
function castFor(us: Standpoint, dice: Dice): Player<RepublicTypes>[] {
  const habitually: Chooser = (seen, decisions) => {
    const action = follow(STEADY, seen, decisions, dice);
    return action && { action };
  };
  return times(us.board.players, (seat) => {
    const character: Character =
      seat === us.seat
        ? { ...us.character, memory: copy(us.memory), people: [], undisturbed: [] }
        : nobodyInParticular(seat);
    const { memory } = character;
    noteYear(memory, us.board, ORDINARY);
    for (const one of seat === us.seat ? [] : us.memory.talks)
      if (one.with === seat) memory.talks.push({ ...one, with: us.seat });
    // It knows how readily a faction has voted for the chair, and that faction will do the same again.
    const pliant = us.knowing(seat).pliancy;
    const imagined: Character = seat === us.seat ? character : { ...character, pliancy: pliant };
    return {
      wanted: WANTED,
      choose: (view, decisions) =>
        chooseAndNote(habitually, new Standpoint(view, seat, imagined), decisions)?.action ?? null,
      // Nothing that it hears would matter before the line ends, but only a listener is given the chance of a word.
      hear() {},
    };
  });
}

export interface Line {
  readonly us: Standpoint;
  /** What the seat does first, if anything. */
  readonly course: RepublicAction | null;
  readonly horizon: Horizon;
  readonly luck: Dice;
}

/** Plays on a copy of a guess, and returns the number of actions. */
export function playLine(state: State, { us, course, horizon, luck }: Line): number {
  // A vote can wait for a deed, and all that would follow from it is no part of the comparison.
  if (course && (horizon !== 'deed' || course.type !== 'vote'))
    apply(playWith(RULEBOOK, state, { dice: luck, events: [] }), haltOf(RULEBOOK, state), us.seat, copy(course));
  const until = (actions: number) => 1 + actions >= LONGEST_LINE || hasArrived(state, us.board, horizon);
  return 1 + playOn(running(RULEBOOK, state), castFor(us, luck), { dice: luck }, { until, talk, lowestFirst: true });
}

/** Each seat's chance of winning where a line has ended. */
export function prospectsIn(state: State): number[] {
  const view = peek(RULEBOOK, state, null);
  return prospectsOf(
    view,
    signsOfFactions(
      view,
      state.factions.map(({ treasury }) => treasury),
      state.privateDeals,
    ),
  );
}

/** Of the mean of these, as an estimate. */
export function standardErrorOf(samples: readonly number[]): number {
  const mean = sum(samples) / samples.length;
  return Math.sqrt(sumOf(samples, (one) => (one - mean) ** 2) / (samples.length * Math.max(1, samples.length - 1)));
}

interface Trial {
  readonly action: RepublicAction;
  /** By guess. */
  readonly prospects: number[];
}

/** The usual course stays to be compared with. Another goes if it has changed nothing, or is far behind. */
function worthPursuing(trials: readonly Trial[], guesses: number): Trial[] {
  const totals = trials.map(({ prospects }) => sum(prospects));
  const best = Math.max(...totals);
  const isOpen = (total: number) => total !== at(totals, 0) && (best - total) / guesses < HOPELESS;
  return trials.filter((_, place) => place === 0 || isOpen(at(totals, place)));
}

/** The usual course and those that may better it, each with its prospect. */
export function weigh(
  us: Standpoint,
  decision: Decision<RepublicAction>,
  { horizon, courses }: Crossroads,
  dice: Dice,
): Weighed[] {
  const salt = dice.roll(2 ** 30);
  const nextGuess = plainGuesser(us, [decision]);
  let trials = courses.map((action): Trial => ({ action, prospects: [] }));
  let guesses = 0;
  // A round is begun only if one as long as the last would fit.
  for (
    let work = 0, round = 0;
    trials.length > 1 && guesses < GUESSES[horizon] && work + round <= MOST_WORK;
    work += round
  ) {
    const guess = nextGuess(dice);
    round = 0;
    for (const { action, prospects } of trials) {
      const state = copyState(guess);
      round += playLine(state, { us, course: action, horizon, luck: luckOf(state, salt, guesses, horizon) });
      prospects.push(at(prospectsIn(state), us.seat));
    }
    guesses++;
    // A deed's throws come in order, so the first few say little.
    if (horizon !== 'deed' && guesses > 1) trials = worthPursuing(trials, guesses);
  }
  const usual = at(trials, 0).prospects;
  return trials.map(({ action, prospects }) => {
    // All 36 throws have been tried for a deed, so there is next to no luck in it.
    const error = horizon === 'deed' ? 0 : standardErrorOf(prospects.map((one, guess) => one - at(usual, guess)));
    return { action, prospect: sum(prospects) / guesses, doubt: CLEARLY.least + CLEARLY.errors * error };
  });
}

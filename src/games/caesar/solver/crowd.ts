import { at, distinct, sum, sumOf, times } from '../../../kernel/lists.ts';
import { STEPS, type Step, strikes } from '../rules.ts';
import { type Fork, firstFork, forecast, HORIZON, type Move, type Plan, planFor, priceRound } from './crowd-plans.ts';
import type { Position } from './standings.ts';

const PASSES = 24;
/** A reply plays each step in proportion to its worth, raised to this power. */
const CONVICTION = 16;
/** A smaller chance than this is left over from the early passes, and is dropped. */
const LEAST_CHANCE = 0.03;
/** Left to itself a crowd would all stride at once, and the guards would end every game. It risks no more than this. */
const GUARDS_RISK = 0.2;
const POSITIONS_KEPT = 5000;

/** One senator's figures, for each of the game's steps. An illegal step has 0. */
export interface Odds {
  readonly chances: readonly number[];
  /** The glory to be expected from each. */
  readonly worths: readonly number[];
}

// Every bot at a table asks about the same position, and the early ones come up in every game.
const known = new Map<string, Odds[]>();

/** Approximate odds for any position, by seat: everybody's plan is moved, again and again, towards his reply to the rest. */
export function crowdOdds({ spaces, lastPicks }: Position): Odds[] {
  const labels = spaces.map((space, seat) => `${space}${at(lastPicks, seat)}`);
  const sorted = labels.toSorted();
  const kinds = distinct(sorted);
  const key = sorted.join();
  const odds =
    known.get(key) ??
    balance(
      kinds.map((kind) => {
        const seat = labels.indexOf(kind);
        return planFor(at(spaces, seat), at(lastPicks, seat), sorted.lastIndexOf(kind) - sorted.indexOf(kind) + 1);
      }),
    );
  if (known.size >= POSITIONS_KEPT) known.clear();
  known.set(key, odds);
  return labels.map((label) => at(odds, kinds.indexOf(label)));
}

function balance(plans: Plan[]): Odds[] {
  for (let pass = 0; pass < PASSES; pass++) {
    weighMoves(plans);
    for (const { forks } of plans) for (const round of forks) for (const fork of round) reply(fork, 2 / (pass + 4));
    breakStep(plans);
  }
  plans.map(firstFork).forEach(dropLongShots);
  breakStep(plans);
  weighMoves(plans);
  return plans.map((plan) => {
    const moves = STEPS.map((step) => openingMove(plan, step));
    return { chances: moves.map((move) => move?.chance ?? 0), worths: moves.map((move) => move?.worth ?? 0) };
  });
}

function weighMoves(plans: Plan[]): void {
  plans.forEach(forecast);
  const calm = at(
    times(HORIZON, (round) => priceRound(plans, round)),
    HORIZON - 1,
  );
  const seats = sumOf(plans, ({ senators }) => senators);
  plans.forEach((plan, index) => {
    // A game that outlasts the plans is taken to be anybody's.
    const beyond = at(calm, index) / seats;
    for (let round = HORIZON - 1; round >= 0; round--) {
      const prizes = at(plan.prizes, round);
      for (const fork of at(plan.forks, round)) {
        fork.value = 0;
        for (const move of fork.moves) {
          move.worth = (prizes[move.landing] as number) + (strikes(move.landing) ? 0 : (move.next?.value ?? beyond));
          fork.value += move.chance * move.worth;
        }
      }
    }
    for (const move of firstFork(plan).moves) move.worth *= 1 - chanceOfLockstep(plans, move.step, plan);
  });
}

function reply({ moves }: Fork, weight: number): void {
  let best = Number.MIN_VALUE;
  for (const { worth } of moves) best = Math.max(best, worth);
  // The trace leaves a senator with nothing to hope for picking at random.
  const likings = moves.map(({ worth }) => (worth / best) ** CONVICTION + 1e-12);
  const total = sum(likings);
  moves.forEach((move, index) => {
    move.chance += weight * (at(likings, index) / total - move.chance);
  });
}

function openingMove(plan: Plan, step: Step): Move | undefined {
  return firstFork(plan).moves.find((move) => move.step === step);
}

/** That everybody takes this step now and so ends the game, given that one senator of the plan `given` does. */
function chanceOfLockstep(plans: Plan[], step: Step, given?: Plan): number {
  if (step === 0) return 0;
  return plans.reduce((chance, plan) => {
    const move = openingMove(plan, step);
    return !move || strikes(move.landing) ? 0 : chance * move.chance ** (plan.senators - (plan === given ? 1 : 0));
  }, 1);
}

/** Shifts chance from a step that all might take at once to each senator's next best. */
function breakStep(plans: Plan[]): void {
  const seats = sumOf(plans, ({ senators }) => senators);
  for (const step of STEPS) {
    const risk = chanceOfLockstep(plans, step);
    if (risk <= GUARDS_RISK) continue;
    for (const { moves } of plans.map(firstFork)) {
      const others = moves.filter((move) => move.step !== step);
      const nextBest = others.reduce((best, move) => (move.worth >= best.worth ? move : best));
      for (const move of moves.filter((one) => one.step === step)) {
        const shifted = move.chance * (1 - (GUARDS_RISK / risk) ** (1 / seats));
        move.chance -= shifted;
        nextBest.chance += shifted;
      }
    }
  }
}

function dropLongShots({ moves }: Fork): void {
  for (const move of moves) if (move.chance < LEAST_CHANCE) move.chance = 0;
  const total = sumOf(moves, ({ chance }) => chance);
  for (const move of moves) move.chance /= total;
}

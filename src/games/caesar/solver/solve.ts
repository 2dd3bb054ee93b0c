import { InvalidInput } from '../../../kernel/errors.ts';
import { SEATS } from '../rules.ts';
import type { Arena } from './arena.ts';
import { mender } from './mend.ts';
import { choicesIn, OPTIONS, type Strategy } from './standings.ts';
import { backUp, noProspects, prospectsOf, uniform } from './worth.ts';

/** Each further seat makes the work about seven times longer. */
export const MOST_SOLVABLE = 6;

const DESCENT_SWEEPS = 1000;
const MENDING_SWEEPS = 200;
export const MOST_SWEEPS = DESCENT_SWEEPS + MENDING_SWEEPS;

/** The weight of the entropy term, in glory: how much worse a pick can be and still be played now and then. */
const FIRST_DOUBT = 0.05;
/**
 * There are many equilibria. `spite` tilts the entropy term towards the picks that punish careless rivals, and fades
 * with it, so it only chooses among them.
 */
const PATIENT = { discount: 1, lastDoubt: 3e-4, stride: 3, spite: 12 };
/** Two patient senators stand off for ever. Two impatient ones with no doubt left just call the guards. */
const IMPATIENT = { discount: 0.8, lastDoubt: 0.02, stride: 1, spite: 0 };

/** A pick this far behind the best, as a logarithm, is dropped from sums, which spares most of the work. */
const NEGLIGIBLE = -14;
/** It falls no further than this, so that it can come back. */
const FLOOR = -20;
const ROUGHLY = 1e-3;

export function checkSolvable(seats: number): void {
  if (Number.isInteger(seats) && seats >= SEATS.min && seats <= MOST_SOLVABLE) return;
  const beyond =
    seats > MOST_SOLVABLE
      ? ' Each further seat takes about seven times longer, so cunning plays larger tables by an approximation.'
      : '';
  throw new InvalidInput(
    `Kill Caesar can be solved for ${SEATS.min} to ${MOST_SOLVABLE} seats, not ${seats}.${beyond}`,
  );
}

/** A symmetric equilibrium, by optimistic mirror descent with a shrinking entropy term and one backup a sweep. */
export function solve(arena: Arena, onSweep: (done: number) => void = () => {}): Strategy {
  const temper = arena.seats === 2 ? IMPATIENT : PATIENT;
  const { discount, lastDoubt, stride, spite } = temper;
  const strategy = { ...uniform(arena), discount };
  const prospects = noProspects(arena);
  const { picks } = prospects;
  const tilt = prospectsOf(arena, strategy, 'exploit', ROUGHLY).picks.map((worth) => spite * worth);
  const leanings = new Float64Array(picks.length);
  const before = new Float64Array(picks.length);

  for (let sweep = 1; sweep <= DESCENT_SWEEPS; sweep++) {
    before.set(picks);
    backUp(arena, strategy, prospects, 'follow');
    const doubt = FIRST_DOUBT * (lastDoubt / FIRST_DOUBT) ** (sweep / DESCENT_SWEEPS);
    for (let place = 0; place < picks.length; place++) {
      const foreseen = 2 * (picks[place] as number) - (before[place] as number);
      const pull = foreseen + doubt * (tilt[place] as number);
      leanings[place] = ((leanings[place] as number) + stride * pull) / (1 + stride * doubt);
    }
    for (const situation of arena.open) leanTo(leanings, strategy.chances, situation);
    onSweep(sweep);
  }

  if (temper === PATIENT) {
    const mend = mender(arena, strategy, prospects);
    for (let sweep = DESCENT_SWEEPS + 1; sweep <= MOST_SWEEPS && !mend(); sweep++) onSweep(sweep);
  }
  return strategy;
}

/** Sets one situation's chances to the softmax of its leanings. */
function leanTo(leanings: Float64Array, chances: Float64Array, situation: number): void {
  const first = situation * OPTIONS;
  const end = first + choicesIn(situation);
  let most = Number.NEGATIVE_INFINITY;
  let total = 0;
  for (let place = first; place < end; place++) most = Math.max(most, leanings[place] as number);
  for (let place = first; place < end; place++) {
    const leaning = Math.max(FLOOR, (leanings[place] as number) - most);
    const weight = leaning < NEGLIGIBLE ? 0 : Math.exp(leaning);
    leanings[place] = leaning;
    chances[place] = weight;
    total += weight;
  }
  for (let place = first; place < end; place++) chances[place] = (chances[place] as number) / total;
}

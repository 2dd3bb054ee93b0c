import { at, times } from '../../../kernel/lists.ts';
import { CAESARS_SPACE, legalSteps, type Step, strikes } from '../rules.ts';

/** How many rounds a plan covers. Few crowds leave Caesar alive for longer. */
export const HORIZON = 5;
/** The chance that a rival is expected to pick at random instead, so that no pick rests on his being perfect. */
const SLIP = 0.03;

export interface Move {
  readonly step: Step;
  readonly landing: number;
  /** Null after a strike, and at the horizon. */
  readonly next: Fork | null;
  chance: number;
  worth: number;
}

/** Somewhere that a senator may stand in one round of his plan. */
export interface Fork {
  readonly moves: Move[];
  reach: number;
  value: number;
}

/** The senators who stand alike, and what each means to do. A plan takes no notice of what rivals do meanwhile. */
export interface Plan {
  readonly senators: number;
  /** By round. The first round has one fork. */
  readonly forks: Fork[][];
  /** By round, then space: the chance that he lands there, not having struck before. Caesar's space counts any strike. */
  readonly landings: Float64Array[];
  /** By round, then space: his glory from landing there, times the chance that no rival has struck before. */
  readonly prizes: Float64Array[];
}

export function planFor(space: number, lastPick: Step | null, senators: number): Plan {
  const rounds = times(HORIZON, () => new Map<number, Fork>());
  function forkAt(round: number, from: number, last: Step | null): Fork | null {
    const known = rounds[round];
    if (!known || strikes(from)) return null;
    const key = from * 10 + (last ?? 0);
    const fork = known.get(key) ?? {
      moves: legalSteps(from, last).map((step, _, steps) => ({
        step,
        landing: Math.min(CAESARS_SPACE, from + step),
        next: forkAt(round + 1, from + step, step),
        // Crowds also balance on everybody hanging back, which any two bold rivals upset. So a plan starts as a race.
        chance: step === steps.at(-1) ? 1 : 0,
        worth: 0,
      })),
      reach: 0,
      value: 0,
    };
    known.set(key, fork);
    return fork;
  }
  forkAt(0, space, lastPick);
  const byRoundAndSpace = () => times(HORIZON, () => new Float64Array(CAESARS_SPACE + 1));
  return {
    senators,
    forks: rounds.map((known) => [...known.values()]),
    landings: byRoundAndSpace(),
    prizes: byRoundAndSpace(),
  };
}

export function firstFork({ forks }: Plan): Fork {
  return at(at(forks, 0), 0);
}

/** Works out `landings` from the plan's chances. */
export function forecast(plan: Plan): void {
  firstFork(plan).reach = 1;
  plan.forks.forEach((forks, round) => {
    const landings = at(plan.landings, round).fill(0);
    for (const fork of forks) {
      for (const { chance, landing, next } of fork.moves) {
        const flow = fork.reach * ((1 - SLIP) * chance + SLIP / fork.moves.length);
        landings[landing] = (landings[landing] as number) + flow;
        if (next) next.reach += flow;
      }
      fork.reach = 0;
    }
  });
}

/** Gauss–Legendre points and weights on 0 to 1. A share of 1 ÷ (1 + k) is the integral of x to the power k. */
const QUADRATURE = [
  { offset: 0.1834346425, weight: 0.3626837834 },
  { offset: 0.5255324099, weight: 0.3137066459 },
  { offset: 0.7966664774, weight: 0.2223810345 },
  { offset: 0.9602898565, weight: 0.1012285363 },
].flatMap(({ offset, weight }) => [-offset, offset].map((x) => ({ x: (1 + x) / 2, weight: weight / 2 })));

/** Keeps a chance from being 0, so that one senator can be divided out of a product over all. */
const TRACE = 1e-9;

/** Works out one round's `prizes` from everybody's `landings`. Gives, by plan, the chance that no rival has struck yet. */
export function priceRound(plans: readonly Plan[], round: number): number[] {
  const senators = plans.map((plan) => ({
    count: plan.senators,
    landings: at(plan.landings, round),
    prizes: at(plan.prizes, round).fill(0),
    /** The chance of landing behind the space in hand. */
    behind: TRACE,
    /** The same, plus x times the chance of landing on it. */
    term: TRACE,
  }));
  for (let space = 1; space <= CAESARS_SPACE; space++) {
    for (const { x, weight } of QUADRATURE) {
      let product = weight;
      let loneStrike = 0;
      for (const one of senators) {
        one.term = one.behind + x * (one.landings[space] as number);
        for (let senator = 0; senator < one.count; senator++) product *= one.term;
        loneStrike += (one.count * (one.landings[CAESARS_SPACE] as number)) / one.term;
      }
      for (const { term, landings, prizes } of senators) {
        // Short of Caesar, he wins only if exactly one rival strikes.
        const needed = strikes(space) ? 1 : Math.max(0, loneStrike - (landings[CAESARS_SPACE] as number) / term);
        prizes[space] = (prizes[space] as number) + (product / term) * needed;
      }
    }
    if (!strikes(space)) for (const one of senators) one.behind += one.landings[space] as number;
  }

  const nobody = senators.reduce((chance, { behind, count }) => chance * behind ** count, 1);
  return senators.map(({ behind, prizes }) => {
    const calm = nobody / behind;
    // A strike that nobody joins wins nothing.
    prizes[CAESARS_SPACE] = Math.max(0, (prizes[CAESARS_SPACE] as number) - calm);
    return calm;
  });
}

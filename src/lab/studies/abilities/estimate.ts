import { probit } from 'simple-statistics';
import { priceOf } from '../../../games/republic/common/design/price.ts';
import { ABILITIES, ABILITY_IDS, type AbilityId } from '../../../games/republic/data/abilities/catalogue.ts';
import type { Verdict } from '../../../games/republic/tools/design/findings.ts';
import { countOf, sumOf } from '../../../kernel/lists.ts';
import { around, type Estimate, sideOf, wilson, Z95 } from '../../intervals.ts';
import { type Observation, regress, type Terms } from '../../regression.ts';
import { BOUGHT, unitsOf } from './designs.ts';
import type { Seat, Trial } from './trial.ts';

/** Bonferroni's reach, in standard errors: the intervals of all the abilities hold together 95 times in 100. */
export const Z_FOR_ALL = probit(1 - 0.025 / ABILITY_IDS.length);
/** With fewer wins than this to be expected among its holders, an ability's interval could not be trusted. */
const FEWEST_WINS = 20;
/** An effect is slight if it is surely less than this part of a seat's usual chance. */
export const SLIGHT = 1 / 5;

export const RATINGS = ['military', 'loyaltyRoll', 'influenceRoll'] as const;
export type Rating = (typeof RATINGS)[number];

/** A change in a seat's chance of winning. */
export interface Effect extends Estimate {
  error: number;
}

export interface AbilityFigures {
  id: AbilityId;
  /** Of one unit. Where it hangs on the target, the mean of those drawn. */
  price: number;
  holders: number;
  /** The holders to whom it was offered as a choice, and for whom it took effect, at least once. */
  offered: number;
  applied: number;
  effect: Effect | null;
  verdict: Verdict;
  /** The effect, less what its price would buy elsewhere. */
  surplus: Effect | null;
}

export interface Figures {
  decided: Estimate;
  /** Of any one seat. */
  chance: number;
  /** The share of statesmen who came into play. */
  played: number;
  /** What the abilities that cost points add together, over what they cost together. */
  point: Effect | null;
  /** For one more of each. A point of Military is taken from Oratory. */
  ratings: Record<Rating, Effect | null>;
  abilities: AbilityFigures[];
}

export function estimate(trials: readonly Trial[]): Figures {
  const seats = trials.flatMap((trial) => trial.seats);
  const chance = countOf(seats, ({ won }) => won) / seats.length;
  const held = seats.flatMap(({ abilities }) => abilities);
  const uses = ABILITY_IDS.map((id) => useOf(id, held));
  const measured = uses.filter(({ holders }) => holders * chance >= FEWEST_WINS);

  const prices = new Map(uses.map(({ id, price }) => [id, price]));
  const observed = (trial: Trial) => trial.seats.map((one, seat) => observationOf(one, seat, prices));
  const fit = measured.length > 0 ? regress(trials.map(observed)) : null;
  const effectOf = (weights: Terms, reach: number): Effect | null => {
    const found = fit?.(weights);
    return found ? { ...around(found.value, reach * found.error), error: found.error } : null;
  };

  const basket = measured.filter(({ id }) => BOUGHT.includes(id));
  const basketPrice = sumOf(basket, ({ price }) => price);
  const bought = (points: number): Terms => Object.fromEntries(basket.map(({ id }) => [id, points / basketPrice]));
  // A few of them would not stand for the whole list.
  const isPriced = basket.length > BOUGHT.length / 2;

  const abilities = uses.map((use): AbilityFigures => {
    const effect = measured.includes(use) ? effectOf({ [use.id]: 1 }, Z_FOR_ALL) : null;
    const forgone = bought(-use.price);
    const surplus =
      effect && isPriced ? effectOf({ ...forgone, [use.id]: 1 + (forgone[use.id] ?? 0) }, Z_FOR_ALL) : null;
    return { ...use, effect, verdict: verdictOn(effect, chance), surplus };
  });
  const rating = (name: Rating) => effectOf({ [name]: 1 }, Z95);
  return {
    decided: wilson(
      countOf(trials, (trial) => trial.seats.some(({ won }) => won)),
      trials.length,
    ),
    chance,
    played: countOf(seats, ({ played }) => played) / seats.length,
    point: isPriced ? effectOf(bought(1), Z95) : null,
    ratings: {
      military: rating('military'),
      loyaltyRoll: rating('loyaltyRoll'),
      influenceRoll: rating('influenceRoll'),
    },
    abilities,
  };
}

function useOf(id: AbilityId, held: Seat['abilities']) {
  const own = held.filter((chosen) => chosen.id === id);
  return {
    id,
    price: own.length > 0 ? sumOf(own, priceOf) / sumOf(own, unitsOf) : ABILITIES[id].cost.points,
    holders: own.length,
    offered: countOf(own, ({ offered }) => offered > 0),
    applied: countOf(own, ({ applied }) => applied > 0),
  };
}

/** Every seat counts, played or not and whether or not Rome stood: an ability may be the cause of either. */
function observationOf(one: Seat, seat: number, usualPrices: ReadonlyMap<AbilityId, number>): Observation {
  const { won, military, loyaltyRoll, influenceRoll } = one;
  const terms: Record<string, number> = { [`seat ${seat}`]: 1, military, loyaltyRoll, influenceRoll };
  for (const chosen of one.abilities) {
    const { id } = chosen;
    terms[id] = unitsOf(chosen);
    // A dear target comes with more drawbacks, which would otherwise be given the credit for it.
    if (ABILITIES[id].cost.by === 'strength') terms[`${id} price`] = priceOf(chosen) - (usualPrices.get(id) ?? 0);
  }
  return { outcome: Number(won), terms };
}

function verdictOn(effect: Effect | null, chance: number): Verdict {
  if (!effect) return 'unmeasured';
  if (sideOf(effect) !== 0) return effect.value > 0 ? 'helps' : 'harms';
  return Math.max(-effect.low, effect.high) < SLIGHT * chance ? 'slight' : 'unclear';
}

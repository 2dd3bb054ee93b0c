import {
  type AssassinationRule,
  type AttemptResult,
  type Blow,
  catches,
  FACES,
  type Fates,
  judgeBlow,
} from '../../data/assassination.ts';
import { total } from '../../model/modifiers.ts';
import { type Attempt, attemptModifiers, mostExtraDice } from './attempt.ts';

/** Chances from 0 to 1. The four results add up to 1. */
export interface AttemptOdds extends Readonly<Record<AttemptResult | keyof Fates, number>> {
  /** How many equally likely ways the dice can fall, and so a denominator for every chance. */
  readonly outOf: number;
}

/** The chances before any die is rolled, if the defender will play all of these Secret Bodyguards. */
export function attemptOdds(attempt: Attempt, bodyguards: number): AttemptOdds {
  return oddsOver(everyBlow(attempt.rule), attempt, bodyguards);
}

/** The chances once the blow has been seen, for a defender who is weighing how many cards to play. */
export function oddsAfterBlow(attempt: Attempt, blow: Blow, bodyguards: number): AttemptOdds {
  return oddsOver([blow], attempt, bodyguards);
}

function everyBlow(rule: AssassinationRule): Blow[] {
  if (rule === 'standard') return FACES.map((die) => [die]);
  return FACES.flatMap((coloured) => FACES.map((white): Blow => [coloured, white]));
}

// Counts ways and divides once, so that a chance of 8 in 9 is the very number 8 / 9.
function oddsOver(blows: readonly Blow[], attempt: Attempt, bodyguards: number): AttemptOdds {
  const modifier = total(attemptModifiers(attempt, bodyguards));
  const judged = blows.map((blow) => judgeBlow(attempt.rule, blow, modifier));
  const kills = judged.filter(({ killed }) => killed);
  const misses = judged.filter(({ killed }) => !killed);

  // Dice left unrolled after a capture are counted as if rolled, which keeps every way equally likely.
  const extraDice = mostExtraDice(attempt, bodyguards);
  const extraWays = FACES.length ** extraDice;
  const escapes = FACES.filter((face) => !catches(attempt.rule, face + modifier)).length ** extraDice;
  const waysFree = (some: readonly Fates[]) => some.filter(({ caught }) => !caught).length * escapes;
  const waysCaught = (some: readonly Fates[]) => some.length * extraWays - waysFree(some);

  const outOf = blows.length * extraWays;
  return {
    killed: kills.length / blows.length,
    caught: waysCaught(judged) / outOf,
    killedAndFree: waysFree(kills) / outOf,
    killedAndCaught: waysCaught(kills) / outOf,
    missedAndFree: waysFree(misses) / outOf,
    missedAndCaught: waysCaught(misses) / outOf,
    outOf,
  };
}

import type { Dice } from '../../../../kernel/dice.ts';
import {
  type AssassinationRule,
  type Blow,
  catches,
  FACES,
  type Fates,
  judgeBlow,
  OPEN_BODYGUARD,
} from '../../data/assassination.ts';
import { type Modifier, total } from '../../model/modifiers.ts';

/** What is known before the dice. Secret Bodyguards come after them [1.09.73], so they are passed separately. */
export interface Attempt {
  readonly rule: AssassinationRule;
  /** Assassin cards played. */
  readonly assassins: number;
  readonly openBodyguard: boolean;
  readonly omens: number;
  /** Whatever the assassin's and the target's abilities add to every die. */
  readonly abilities: readonly Modifier[];
}

export interface Settlement extends Fates {
  /** The faces rolled for the bodyguards. Only the last can have caught the assassin. */
  readonly extraDice: readonly number[];
  readonly modifiers: readonly Modifier[];
}

/** Everything that is added to each die of the attempt, with that many Secret Bodyguards played. */
export function attemptModifiers(attempt: Attempt, bodyguards: number): Modifier[] {
  const all: Modifier[] = [
    { source: 'assassin', amount: attempt.assassins },
    { source: 'secret-bodyguard', amount: -bodyguards },
    { source: 'open-bodyguard', amount: attempt.openBodyguard ? -OPEN_BODYGUARD.protection : 0 },
    { source: 'evil-omens', amount: -attempt.omens },
    ...attempt.abilities,
  ];
  return all.filter(({ amount }) => amount !== 0);
}

/** One for each bodyguard card, the open one included. */
export function mostExtraDice(attempt: Attempt, bodyguards: number): number {
  return bodyguards + (attempt.openBodyguard ? 1 : 0);
}

export function rollBlow(rule: AssassinationRule, dice: Dice): Blow {
  const roll = () => dice.roll(FACES.length);
  return rule === 'ides' ? [roll(), roll()] : [roll()];
}

/** Whether the bodyguards roll again after these extra dice: they stop once the assassin is caught. */
export function needsExtraDie(attempt: Attempt, blow: Blow, bodyguards: number, extraDice: readonly number[]): boolean {
  return extraDice.length < mostExtraDice(attempt, bodyguards) && !judge(attempt, blow, bodyguards, extraDice).caught;
}

/** Finishes an attempt once the defender has seen the blow and played his Secret Bodyguards. */
export function settleAttempt(attempt: Attempt, blow: Blow, bodyguards: number, dice: Dice): Settlement {
  const extraDice: number[] = [];
  while (needsExtraDie(attempt, blow, bodyguards, extraDice)) extraDice.push(dice.roll(FACES.length));
  return judge(attempt, blow, bodyguards, extraDice);
}

function judge(attempt: Attempt, blow: Blow, bodyguards: number, extraDice: readonly number[]): Settlement {
  const modifiers = attemptModifiers(attempt, bodyguards);
  const modifier = total(modifiers);
  const { killed, caught } = judgeBlow(attempt.rule, blow, modifier);
  const caughtByBodyguard = extraDice.some((face) => catches(attempt.rule, face + modifier));
  return { killed, caught: caught || caughtByBodyguard, extraDice, modifiers };
}

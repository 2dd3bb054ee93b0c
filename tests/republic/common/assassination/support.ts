import { type Attempt, rollBlow, settleAttempt } from '../../../../src/games/republic/common/assassination/attempt.ts';
import { scriptedDice } from '../../../../src/kernel/dice.ts';

export function attemptWith(changes: Partial<Attempt> = {}): Attempt {
  return { rule: 'ides', assassins: 0, openBodyguard: false, omens: 0, abilities: [], ...changes };
}

/** Plays an attempt through with these faces, and says how many of them it left unrolled. */
export function play(attempt: Attempt, bodyguards: number, faces: readonly number[]) {
  const dice = scriptedDice(faces);
  const settlement = settleAttempt(attempt, rollBlow(attempt.rule, dice), bodyguards, dice);
  return { ...settlement, unused: dice.unused };
}

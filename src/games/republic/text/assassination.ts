import { figure } from '../../../kernel/words.ts';
import type { Settlement } from '../common/assassination/attempt.ts';
import {
  type AssassinationRule,
  type AttemptResult,
  type Blow,
  catches,
  type Fates,
  readBlow,
} from '../data/assassination.ts';
import type { Source } from '../model/causes.ts';
import { total } from '../model/modifiers.ts';

export const RULE_NAMES: Readonly<Record<AssassinationRule, string>> = {
  ides: 'Two-dice variant',
  standard: 'Standard rule',
};

export const RESULT_NAMES: Readonly<Record<AttemptResult, string>> = {
  killedAndFree: 'Killed and free',
  killedAndCaught: 'Killed and caught',
  missedAndFree: 'Missed and free',
  missedAndCaught: 'Missed and caught',
};

export const FATE_NAMES: Readonly<Record<keyof Fates, string>> = {
  killed: 'Target dies',
  caught: 'Assassin caught',
};

const SOURCE_NAMES = new Map<Source, string>([
  ['assassin', 'Assassin cards'],
  ['secret-bodyguard', 'Secret Bodyguards'],
]);

/** Most ids spell their own name: `evil-omens` is Evil Omens. */
export function sourceName(source: Source): string {
  return SOURCE_NAMES.get(source) ?? source.replaceAll('-', ' ').replace(/\b[a-z]/g, (first) => first.toUpperCase());
}

export function verdict({ killed, caught }: Fates): string {
  return `The target ${killed ? 'dies' : 'lives'}, and the assassin ${caught ? 'is caught' : 'goes free'}.`;
}

/** In lowest terms, such as "8/9", for a chance that is a whole number of ways in `outOf`. */
export function fraction(chance: number, outOf: number): string {
  const ways = Math.round(chance * outOf);
  const common = greatestCommonDivisor(ways, outOf);
  return common === outOf ? String(ways / common) : `${ways / common}/${outOf / common}`;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** One die of a settled attempt, read for one fate. */
export interface BlowReading {
  readonly die: string;
  readonly face: number;
  /** Such as "6 − 1 = 5". */
  readonly arithmetic: string;
  readonly meaning: string;
}

export function readings(rule: AssassinationRule, blow: Blow, settlement: Settlement): BlowReading[] {
  const modifier = total(settlement.modifiers);
  const { killing, catching } = readBlow(blow);
  const read = (die: string, face: number, meaning: string) => ({
    die,
    face,
    arithmetic: arithmetic(face, modifier),
    meaning,
  });
  const target = settlement.killed ? 'the target dies' : 'the target lives';
  const assassin = (face: number) => `the assassin is ${catches(rule, face + modifier) ? 'caught' : 'not caught'}`;

  const first =
    rule === 'ides'
      ? [read('Coloured die', killing, target), read('White die', catching, assassin(catching))]
      : [read('Die', killing, `${target} and ${assassin(catching)}`)];
  return [...first, ...settlement.extraDice.map((face, index) => read(`Extra die ${index + 1}`, face, assassin(face)))];
}

function arithmetic(face: number, modifier: number): string {
  if (modifier === 0) return String(face);
  const modified = face + modifier;
  return `${face} ${modifier > 0 ? '+' : '−'} ${Math.abs(modifier)} = ${figure(modified)}`;
}

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { InvalidInput } from './errors.ts';
import { at } from './lists.ts';
import { quote } from './words.ts';

/** The only source of chance that rules and bots have. */
export interface Dice {
  /** A whole number from 1 to `sides`, each as likely as the others. */
  roll(sides: number): number;
}

export type Seed = number | string;

/**
 * The same number. V8 holds the remainder of a 32-bit word as a float, and would then box every count in a state that a
 * roll has touched, and in each copy of it.
 */
const asInteger = Math.trunc;

const word = new Uint32Array(1);

/** Dice that nobody can predict, for hosted tables. */
export function secureDice(): Dice {
  return {
    roll(sides) {
      // Words past the last whole multiple of `sides` would favour the low faces.
      const fair = 2 ** 32 - (2 ** 32 % sides);
      for (;;) {
        const [drawn = fair] = crypto.getRandomValues(word);
        if (drawn < fair) return asInteger((drawn % sides) + 1);
      }
    },
  };
}

/** Dice that repeat for a seed. Neighbouring seeds give unrelated rolls. */
export function seededDice(seed: Seed): Dice {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw new InvalidInput(`A seed is a number or a text, not ${quote(seed)}.`);
  }
  const text = String(seed);
  const generator = xoroshiro128plusFromState([hash(text, 1), hash(text, 2), hash(text, 3), hash(text, 4) | 1]);
  return { roll: (sides) => asInteger(uniformInt(generator, 1, sides)) };
}

export function diceFor(seed: Seed | undefined): Dice {
  return seed === undefined ? secureDice() : seededDice(seed);
}

/** Dice that show the given faces in order, for tests and for rolls made on a real table. */
export function scriptedDice(faces: readonly number[]): Dice & { readonly unused: number } {
  let next = 0;
  return {
    get unused() {
      return faces.length - next;
    },
    roll(sides) {
      const face = faces[next];
      if (face === undefined) throw new InvalidInput(`More dice are needed than the ${faces.length} given.`);
      if (!Number.isInteger(face) || face < 1 || face > sides) {
        throw new InvalidInput(`A die shows 1 to ${sides}, not ${quote(face)}.`);
      }
      next++;
      return face;
    },
  };
}

/** Wraps dice so that each roll can be written to a log. `take` hands over the rolls since it was last called. */
export function recordedDice(dice: Dice): Dice & { take(): number[] } {
  const faces: number[] = [];
  return {
    roll(sides) {
      const face = dice.roll(sides);
      faces.push(face);
      return face;
    },
    take: () => faces.splice(0),
  };
}

export function oneOf<T>(dice: Dice, items: readonly T[]): T {
  if (items.length === 0) throw new RangeError('There is nothing to pick from.');
  return items[dice.roll(items.length) - 1] as T;
}

export function between(dice: Dice, min: number, max: number): number {
  return min + dice.roll(max - min + 1) - 1;
}

/** One of the items, in proportion to its weight. Weights are whole numbers, and one at least is above 0. */
export function weighted<T>(dice: Dice, items: readonly T[], weightOf: (item: T) => number): T {
  const weights = items.map(weightOf);
  let rest = dice.roll(weights.reduce((total, weight) => total + weight));
  let index = 0;
  for (; rest > at(weights, index); index++) rest -= at(weights, index);
  return at(items, index);
}

export function shuffled<T>(dice: Dice, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = dice.roll(last + 1) - 1;
    const drawn = result[other] as T;
    result[other] = result[last] as T;
    result[last] = drawn;
  }
  return result;
}

function hash(text: string, lane: number): number {
  let word = scramble(lane);
  for (let index = 0; index < text.length; index++) word = scramble(word ^ text.charCodeAt(index));
  return word;
}

// MurmurHash3's finaliser: each bit that goes in flips about half of those that come out.
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

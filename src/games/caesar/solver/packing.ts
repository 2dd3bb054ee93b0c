import { at } from '../../../kernel/lists.ts';
import { blankChances, OPTIONS, openSituations, type Strategy } from './standings.ts';

/** A strategy as it is shipped. */
export interface PackedStrategy {
  readonly seats: number;
  readonly discount: number;
  /**
   * Each open situation in turn. A capital letter names its only pick. Otherwise two pairs of digits in base 36 give the
   * chance of its first pick, and of its first or second.
   */
  readonly picks: string;
}

const ONLY_PICK = 'ABC';
const BASE = 36;
const PARTS = BASE ** 2 - 1;

export function pack({ seats, discount, chances }: Strategy): PackedStrategy {
  const picks = Array.from(openSituations(seats), (situation) => {
    const [first = 0, second = 0] = chances.subarray(situation * OPTIONS);
    const cuts = [first, first + second].map((chance) => Math.round(chance * PARTS));
    const only = ONLY_PICK[sharesOf(at(cuts, 0), at(cuts, 1)).indexOf(1)];
    return only ?? cuts.map((cut) => cut.toString(BASE).padStart(2, '0')).join('');
  });
  return { seats, discount, picks: picks.join('') };
}

export function unpack({ seats, discount, picks }: PackedStrategy): Strategy {
  const chances = blankChances(seats);
  let read = 0;
  const take = (length: number) => {
    read += length;
    return picks.slice(read - length, read);
  };
  const takeCut = () => Number.parseInt(take(2), BASE);
  for (const situation of openSituations(seats)) {
    if (ONLY_PICK.includes(picks.charAt(read))) chances[situation * OPTIONS + ONLY_PICK.indexOf(take(1))] = 1;
    else chances.set(sharesOf(takeCut(), takeCut()), situation * OPTIONS);
  }
  if (read !== picks.length) throw new Error(`The strategy for ${seats} seats does not fit the game's positions.`);
  return { seats, discount, chances };
}

function sharesOf(low: number, high: number): number[] {
  return [low / PARTS, (high - low) / PARTS, (PARTS - high) / PARTS];
}

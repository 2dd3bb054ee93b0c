import { secureDice } from '../../kernel/dice.ts';
import { times } from '../../kernel/lists.ts';

const dice = secureDice();

/** Six-sided dice, for a page that needs no table to roll them. */
export function rollDice(count: number): number[] {
  return times(count, () => dice.roll(6));
}

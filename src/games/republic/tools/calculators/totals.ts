import { times } from '../../../../kernel/lists.ts';
import { SIDES } from '../../data/figures.ts';

/** Every total that so many dice can show, lowest first. */
export function dieTotals(dice: number): number[] {
  return times(dice * (SIDES - 1) + 1, (above) => dice + above);
}

import { figure } from '../../../../kernel/words.ts';
import { ABILITIES } from '../../data/abilities/catalogue.ts';
import { strengthOf } from '../../data/abilities/targets.ts';
import { amountOf, type ChosenAbility, targetOf } from './design.ts';

export interface Costing {
  /** What the abilities cost before any refund. */
  spent: number;
  /** What the drawbacks give back. */
  refunded: number;
  /** What more they would give back without the table's cap. */
  withheld: number;
  points: number;
}

/** Negative for a drawback. A price that hangs on a bad amount or a missing target is 0. */
export function priceOf(chosen: ChosenAbility): number {
  const { cost } = ABILITIES[chosen.id];
  if (cost.by === 'flat') return cost.points;
  if (cost.by === 'amount') return cost.points * Math.ceil(amountOf(chosen) / cost.step);
  const target = targetOf(chosen);
  return target ? cost.points * Math.ceil(strengthOf(target) / cost.step) : 0;
}

export function billFor(abilities: readonly ChosenAbility[], maxRefund = Number.POSITIVE_INFINITY): Costing {
  let spent = 0;
  let offered = 0;
  for (const price of abilities.map(priceOf)) {
    if (price > 0) spent += price;
    else offered -= price;
  }
  const refunded = Math.min(offered, maxRefund);
  return { spent, refunded, withheld: offered - refunded, points: spent - refunded };
}

/** "3 points", "−1 point". */
export function inPoints(points: number): string {
  return `${figure(points)} ${Math.abs(points) === 1 ? 'point' : 'points'}`;
}

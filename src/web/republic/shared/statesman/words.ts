import type { Cost, Era } from '../../../../games/republic/pages/data.ts';

export const EPOCH_NAMES: Readonly<Record<Era, string>> = { early: 'Early', middle: 'Middle', late: 'Late' };

/** What follows the figure in a price: "each", "per 3", "per 10 strength". */
export function rateOf(cost: Cost): string {
  if (cost.by === 'flat') return '';
  if (cost.by === 'strength') return `per ${cost.step} strength`;
  return cost.step === 1 ? 'each' : `per ${cost.step}`;
}

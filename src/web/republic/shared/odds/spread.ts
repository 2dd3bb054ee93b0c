import type { DiceFormula } from '../../../../games/republic/pages/data.ts';
import { rangeOf } from '../../../../games/republic/pages/rules.ts';
import { figure } from '../../../../kernel/words.ts';

/** The least and the most talents that a card's formula can give. */
export function spread(formula: DiceFormula): string {
  const { least, most } = rangeOf(formula);
  return `${figure(least)} to ${figure(most)} T`;
}

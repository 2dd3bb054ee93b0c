import { Option } from 'commander';
import { SIDES } from '../games/republic/data/figures.ts';
import { type Modifier, total } from '../games/republic/model/modifiers.ts';
import { modifierName } from '../games/republic/tools/calculators/words.ts';
import { figure, percent, signed } from '../kernel/words.ts';
import { row, wholeNumber } from './output.ts';

export interface RollFlags {
  roll?: number;
  json?: boolean;
}

export function omensOption(): Option {
  return new Option('--omens <n>', 'Evil Omens in effect').argParser(wholeNumber(0, 99)).default(0);
}

export function rollOption(dice: number): Option {
  return new Option('--roll <total>', `the total of the ${dice} dice, before any modifier`).argParser(
    wholeNumber(dice, dice * SIDES),
  );
}

/** Each modifier beside its source, and then their sum under the name given. */
export function modifierLines(modifiers: readonly Modifier[], sum: string): string[] {
  return [
    ...modifiers.map(({ source, amount }) => row(modifierName(source), signed(amount))),
    row(sum, signed(total(modifiers))),
  ];
}

export function chanceLine(name: string, chance: number): string {
  return row(name, percent(chance));
}

export function rolled(natural: number, reached: number): string {
  return `A roll of ${natural} comes to ${figure(reached)}`;
}

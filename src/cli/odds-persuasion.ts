import type { Command } from 'commander';
import { PERSUASION_DICE } from '../games/republic/data/figures.ts';
import {
  forecastPersuasion,
  type PersuasionInputs,
  type PersuasionTerms,
  settlePersuasion,
} from '../games/republic/tools/calculators/persuasion.ts';
import { chanceLine, modifierLines, omensOption, type RollFlags, rollOption } from './odds-lines.ts';
import { jsonOption, report, wholeNumber } from './output.ts';

interface Flags extends RollFlags, PersuasionInputs {
  bribe: number;
  counter: number;
}

export function addOddsPersuasion(odds: Command): void {
  const rating = wholeNumber(0, 999);
  const talents = wholeNumber(0, 9999);
  odds
    .command('persuasion')
    .description('the chance of a persuasion, or with --roll its result')
    .requiredOption('--oratory <n>', "the persuader's Oratory", rating)
    .requiredOption('--influence <n>', "the persuader's Influence", rating)
    .requiredOption('--loyalty <n>', "the target's Loyalty", rating)
    .option('--aligned', 'the target is in a faction')
    .option('--talents <n>', "the target's own talents", talents, 0)
    .option('--bribe <n>', "the persuader's bribes", talents, 0)
    .option('--counter <n>', 'all counter-bribes', talents, 0)
    .option('--era-ends', 'the Era Ends card has been drawn')
    .addOption(omensOption())
    .addOption(rollOption(PERSUASION_DICE))
    .addOption(jsonOption())
    .action(({ bribe, counter, ...flags }: Flags) => {
      const inputs = { ...flags, bribes: bribe, counterBribes: counter };
      if (flags.roll === undefined) {
        const forecast = forecastPersuasion(inputs);
        report(flags, forecast, describe(forecast, chanceLine('Success', forecast.success)));
      } else {
        const settled = settlePersuasion(inputs, flags.roll);
        report(flags, settled, describe(settled, `A roll of ${flags.roll} ${settled.success ? 'succeeds' : 'fails'}.`));
      }
    });
}

function describe({ modifiers, highest }: PersuasionTerms, finding: string): string[] {
  const needs = highest < PERSUASION_DICE ? 'No roll can persuade him.' : `He is persuaded on ${highest} or less.`;
  return [needs, '', ...modifierLines(modifiers, 'In all'), '', finding];
}

import { type Command, Option } from 'commander';
import {
  type Attempt,
  attemptModifiers,
  mostExtraDice,
  needsExtraDie,
  rollBlow,
  settleAttempt,
} from '../games/republic/common/assassination/attempt.ts';
import { attemptOdds } from '../games/republic/common/assassination/odds.ts';
import {
  ASSASSINATION_RULES,
  type AssassinationRule,
  DICE_IN_BLOW,
  RESULTS,
} from '../games/republic/data/assassination.ts';
import { total } from '../games/republic/model/modifiers.ts';
import {
  FATE_NAMES,
  RESULT_NAMES,
  RULE_NAMES,
  readings,
  sourceName,
  verdict,
} from '../games/republic/text/assassination.ts';
import { type AbilityFlags, abilityModifiers } from '../games/republic/tools/calculators/assassination.ts';
import { scriptedDice } from '../kernel/dice.ts';
import { InvalidInput } from '../kernel/errors.ts';
import { counted, percent, quote, signed } from '../kernel/words.ts';
import { jsonOption, report, wholeNumber } from './output.ts';

interface Flags extends AbilityFlags {
  rule: AssassinationRule;
  assassins: number;
  bodyguards: number;
  omens: number;
  openBodyguard?: boolean;
  roll?: string;
  json?: boolean;
}

export function addOddsAssassination(odds: Command): void {
  const count = wholeNumber(0, 99);
  odds
    .command('assassination')
    .description('the chances of an assassination, or with --roll its result')
    .addOption(new Option('--rule <rule>', 'two dice or one').choices(ASSASSINATION_RULES).default('ides'))
    .option('--assassins <n>', 'Assassin cards played', count, 0)
    .option('--bodyguards <n>', 'Secret Bodyguards played', count, 0)
    .option('--omens <n>', 'Evil Omens in effect', count, 0)
    .option('--open-bodyguard', 'the target has an Open Bodyguard')
    .option('--assassinator', 'the assassin has the Assassinator ability')
    .option('--lucky', 'the target has the Lucky ability')
    .option('--roll <dice>', 'the dice in the order rolled, such as 5,4,2')
    .addOption(jsonOption())
    .action((flags: Flags) => {
      const { rule, assassins, omens, openBodyguard = false } = flags;
      const attempt = { rule, assassins, omens, openBodyguard, abilities: abilityModifiers(flags) };
      if (flags.roll === undefined) reportOdds(attempt, flags);
      else reportRoll(attempt, flags.roll, flags);
    });
}

function reportOdds(attempt: Attempt, flags: Flags): void {
  const { outOf: _, ...chances } = attemptOdds(attempt, flags.bodyguards);
  const line = (name: string, chance: number) => name.padEnd(18) + percent(chance).padStart(7);
  report(flags, chances, [
    heading(attempt, flags.bodyguards),
    '',
    ...RESULTS.map((result) => line(RESULT_NAMES[result], chances[result])),
    '',
    line(FATE_NAMES.killed, chances.killed),
    line(FATE_NAMES.caught, chances.caught),
  ]);
}

function reportRoll(attempt: Attempt, roll: string, flags: Flags): void {
  const { rule } = attempt;
  const dice = scriptedDice(readFaces(roll, attempt, flags.bodyguards));
  const blow = rollBlow(rule, dice);
  const settlement = settleAttempt(attempt, blow, flags.bodyguards, dice);
  report(flags, settlement, [
    heading(attempt, flags.bodyguards),
    '',
    ...readings(rule, blow, settlement).map(({ die, arithmetic, meaning }) => `${die}: ${arithmetic}, so ${meaning}.`),
    '',
    verdict(settlement),
  ]);
}

function heading(attempt: Attempt, bodyguards: number): string {
  const modifiers = attemptModifiers(attempt, bodyguards);
  if (modifiers.length === 0) return `${RULE_NAMES[attempt.rule]}, no modifier.`;
  const sources = modifiers.map(({ source, amount }) => `${sourceName(source)} ${signed(amount)}`);
  return `${RULE_NAMES[attempt.rule]}, modifier ${signed(total(modifiers))} (${sources.join(', ')}).`;
}

/** The faces of `--roll`, once they are known to be enough to settle the attempt. */
function readFaces(roll: string, attempt: Attempt, bodyguards: number): number[] {
  const first = DICE_IN_BLOW[attempt.rule];
  const extra = mostExtraDice(attempt, bodyguards);
  const more = extra > 0 ? `, then up to ${extra} more until a bodyguard catches the assassin` : '';
  const refusal = (fault: string) =>
    new InvalidInput(`${fault} This attempt needs ${counted(first, 'die', 'dice')}${more}.`);

  const words = roll.split(/[\s,]+/).filter((word) => word !== '');
  const stray = words.find((word) => !/^[1-6]$/.test(word));
  if (stray !== undefined) throw refusal(`A die shows 1 to 6, not ${quote(stray)}.`);

  const faces = words.map(Number);
  const given = `--roll gives ${counted(faces.length, 'die', 'dice')}`;
  if (faces.length < first) throw refusal(`${given}.`);
  if (needsExtraDie(attempt, rollBlow(attempt.rule, scriptedDice(faces)), bodyguards, faces.slice(first))) {
    throw refusal(`${given}, and the assassin is still free.`);
  }
  return faces;
}

import type { Command } from 'commander';
import { MOST_POPULARITY, SPEECH_DICE } from '../games/republic/data/figures.ts';
import {
  forecastSpeech,
  SPEECH_TROUBLES,
  type SpeechInputs,
  settleSpeech,
} from '../games/republic/tools/calculators/speech.ts';
import { SPEECH_TROUBLE_NAMES } from '../games/republic/tools/calculators/words.ts';
import { chanceLine, modifierLines, omensOption, type RollFlags, rolled, rollOption } from './odds-lines.ts';
import { jsonOption, report, wholeNumber } from './output.ts';

type Flags = RollFlags & SpeechInputs;

export function addOddsSpeech(odds: Command): void {
  odds
    .command('speech')
    .description('the chances of the State of the Republic speech, or with --roll its result')
    .requiredOption('--unrest <n>', "Unrest, with this turn's wars and droughts added", wholeNumber(0, 99))
    .requiredOption('--popularity <n>', "the speaker's Popularity", wholeNumber(-MOST_POPULARITY, MOST_POPULARITY))
    .addOption(omensOption())
    .addOption(rollOption(SPEECH_DICE))
    .addOption(jsonOption())
    .action((flags: Flags) => (flags.roll === undefined ? reportOdds(flags) : reportRoll(flags, flags.roll)));
}

function reportOdds(flags: Flags): void {
  const forecast = forecastSpeech(flags);
  const levels = forecast.levels.map(({ unrest, chance }) => chanceLine(unrestAfter(flags, unrest), chance));
  report(flags, forecast, [
    ...modifierLines(forecast.modifiers, 'Added to the dice'),
    '',
    ...SPEECH_TROUBLES.map((trouble) => chanceLine(SPEECH_TROUBLE_NAMES[trouble], forecast[trouble])),
    ...(levels.length > 0 ? ['', ...levels] : []),
  ]);
}

function reportRoll(flags: Flags, natural: number): void {
  const settled = settleSpeech(flags, natural);
  report(flags, settled, [
    ...modifierLines(settled.modifiers, 'Added to the dice'),
    '',
    `${rolled(natural, settled.total)}.`,
    ...(settled.revolt ? [] : [`${unrestAfter(flags, settled.unrest)}.`]),
    ...SPEECH_TROUBLES.filter((trouble) => settled[trouble]).map((trouble) => `${SPEECH_TROUBLE_NAMES[trouble]}.`),
  ]);
}

function unrestAfter({ unrest }: SpeechInputs, level: number): string {
  if (level === unrest) return `Unrest stays at ${level}`;
  return `Unrest ${level > unrest ? 'rises' : 'falls'} to ${level}`;
}

import { distinct } from '../../../../kernel/lists.ts';
import { withoutZeros } from '../../common/rolls.ts';
import { SPEECH_DICE } from '../../data/figures.ts';
import { type Modifier, total } from '../../model/modifiers.ts';
import { type Reception, receive, type Speech, speechChance, speechModifiers } from '../../phases/population/phase.ts';
import { dieTotals } from './totals.ts';

/** A State of the Republic speech on a real table. `unrest` already has this turn's wars and droughts in it. */
export type SpeechInputs = Omit<Speech, 'omens'> & Partial<Speech>;

/** What a speech can bring beside a change in Unrest. */
export const SPEECH_TROUBLES = ['revolt', 'mob', 'noRecruitment', 'shortage'] as const;
export type SpeechTrouble = (typeof SPEECH_TROUBLES)[number];

export interface SpeechForecast extends Record<SpeechTrouble, number> {
  /** Each level of Unrest that can follow, lowest first. With `revolt`, their chances add up to 1. */
  readonly levels: { unrest: number; chance: number }[];
  readonly modifiers: Modifier[];
}

export interface SpeechReport extends Record<SpeechTrouble, boolean> {
  /** The new level. */
  readonly unrest: number;
  readonly total: number;
  readonly modifiers: Modifier[];
}

export function forecastSpeech({ unrest, popularity, omens = 0 }: SpeechInputs): SpeechForecast {
  const speech = { unrest, popularity, omens };
  const chance = (trouble: SpeechTrouble) => speechChance(speech, (reception) => reception[trouble]);
  const survived = dieTotals(SPEECH_DICE)
    .map((natural) => receive(speech, natural))
    .filter(({ revolt }) => !revolt);
  const levels = distinct(survived.map((reception) => levelAfter(speech, reception))).sort((a, b) => a - b);
  return {
    revolt: chance('revolt'),
    mob: chance('mob'),
    noRecruitment: chance('noRecruitment'),
    shortage: chance('shortage'),
    levels: levels.map((level) => ({
      unrest: level,
      chance: speechChance(speech, (reception) => !reception.revolt && levelAfter(speech, reception) === level),
    })),
    modifiers: withoutZeros(speechModifiers(speech)),
  };
}

/** What comes of a natural roll of the three dice. */
export function settleSpeech({ unrest, popularity, omens = 0 }: SpeechInputs, natural: number): SpeechReport {
  const speech = { unrest, popularity, omens };
  const reception = receive(speech, natural);
  const modifiers = withoutZeros(speechModifiers(speech));
  return { ...reception, unrest: levelAfter(speech, reception), total: natural + total(modifiers), modifiers };
}

function levelAfter(speech: Speech, reception: Reception): number {
  return Math.max(0, speech.unrest + reception.unrest);
}

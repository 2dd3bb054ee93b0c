import { withoutZeros } from '../../common/rolls.ts';
import type { Modifier } from '../../model/modifiers.ts';
import { baseOf, highestSuccess, type Persuasion, persuades, persuasionChance } from '../../phases/forum/persuasion.ts';

/** A persuasion on a real table. Counts that are left out are 0. */
export type PersuasionInputs = Pick<Persuasion, 'oratory' | 'influence' | 'loyalty'> & Partial<Persuasion>;

export interface PersuasionTerms {
  /** The parts of the number that the roll must not pass. */
  readonly modifiers: Modifier[];
  /** The highest natural roll that succeeds. A high roll fails however much the modifiers come to. */
  readonly highest: number;
}

export function forecastPersuasion(inputs: PersuasionInputs): PersuasionTerms & { success: number } {
  const persuasion = persuasionFrom(inputs);
  return { success: persuasionChance(persuasion), ...termsOf(persuasion) };
}

/** What comes of a natural roll of the two dice. */
export function settlePersuasion(inputs: PersuasionInputs, natural: number): PersuasionTerms & { success: boolean } {
  const persuasion = persuasionFrom(inputs);
  return { success: persuades(persuasion, natural), ...termsOf(persuasion) };
}

function persuasionFrom(inputs: PersuasionInputs): Persuasion {
  const { aligned = false, talents = 0, bribes = 0, counterBribes = 0, omens = 0 } = inputs;
  return { ...inputs, aligned, talents, bribes, counterBribes, omens };
}

function termsOf(persuasion: Persuasion): PersuasionTerms {
  return {
    modifiers: withoutZeros([...baseOf(persuasion), { source: 'evil-omens', amount: -persuasion.omens }]),
    highest: highestSuccess(persuasion),
  };
}

import { listed } from '../../../../kernel/words.ts';
import type { DiceFormula } from '../../data/cards/card.ts';
import type { Topic } from '../help.ts';
import { titleOf } from '../names.ts';
import type { Titled } from '../terms.ts';

// biome-ignore format: a list to scan
export const HELP_KINDS = [
  'Term', 'Office', 'Phase', 'Ending', 'Family', 'Statesman', 'Ability', 'Concession', 'Intrigue', 'Law', 'War',
  'Enemy leader', 'Province', 'Event',
] as const;
export type HelpKind = (typeof HELP_KINDS)[number];

export interface Help {
  readonly title: string;
  readonly kind: HelpKind;
  readonly lines: string[];
}

export type Entry = [id: Topic, help: Help];

type Line = string | false | null | undefined;

/** Lines that are false or missing are left out. */
export function entry(id: Topic, kind: HelpKind, lines: readonly Line[]): Entry {
  return [id, { title: titleOf(id), kind, lines: lines.flatMap((line) => line || []) }];
}

export function entries(kind: HelpKind, texts: Readonly<Partial<Record<Topic, readonly Line[]>>>): Entry[] {
  return Object.entries(texts).map(([id, lines]) => entry(id as Topic, kind, lines));
}

export function titles(ids: readonly Titled[], conjunction?: 'and' | 'or'): string {
  return listed(ids.map(titleOf), conjunction);
}

export function anyOf(numbers: readonly number[]): string {
  return listed(numbers.map(String), 'or');
}

/** The least and most that a card's dice can give: "−4 to 1". */
export function spanOf(formula: DiceFormula): string {
  const [dice = 0, added = 0] = formula.split('d6').map(Number);
  const ends = [dice + added, 6 * dice + added].sort((a, b) => a - b);
  return ends.join(' to ').replaceAll('-', '−');
}

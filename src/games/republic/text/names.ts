import { roman } from '../../../kernel/words.ts';
import { ABILITIES } from '../data/abilities/catalogue.ts';
import { ADVANCED_RULES } from '../data/advanced-rules.ts';
import { CONCESSIONS } from '../data/cards/concessions.ts';
import { EVENTS } from '../data/cards/events.ts';
import { FAMILIES } from '../data/cards/families.ts';
import type { StatesmanId } from '../data/cards/ids.ts';
import { INTRIGUE } from '../data/cards/intrigue.ts';
import { LAWS } from '../data/cards/laws.ts';
import { LEADERS } from '../data/cards/leaders.ts';
import { OTHER_CARDS } from '../data/cards/other.ts';
import { PROVINCES } from '../data/cards/provinces.ts';
import { SERIES, WARS } from '../data/cards/wars.ts';
import type { Board } from '../model/board.ts';
import type { SenatorId } from '../model/parts.ts';
import { RULE_SUMMARIES } from './advanced/summaries.ts';
import { ofAllRules } from './advanced.ts';
import type { Phrase } from './phrase.ts';
import { withPossessives } from './phrase.ts';
import type { Titled } from './terms.ts';
import { TERM_TITLES } from './terms.ts';

/** What the statesmen are known by. Their cards give their whole names. */
// biome-ignore format: a list to scan
const KNOWN_AS: Readonly<Record<StatesmanId, string>> = {
  '1a': 'Scipio Africanus', '1b': 'Scipio Aemilianus', '1c': 'Sulla', '2a': 'Fabius Maximus', '4a': 'Caesar',
  '7a': 'Flaccus', '18a': 'Flamininus', '19a': 'Aemilius Paullus', '21a': 'Glaucia', '22a': 'Cato the Elder',
  '22b': 'Cato the Younger', '23a': 'Laenas', '25a': 'Tiberius Gracchus', '25b': 'Gaius Gracchus', '27a': 'Marius',
  '28a': 'Cicero', '29a': 'Crassus', '29b': 'Lucullus', '30a': 'Pompey',
};

const CATALOGUES: readonly Readonly<Record<string, { readonly name: string }>>[] = [
  FAMILIES,
  WARS,
  SERIES,
  LEADERS,
  CONCESSIONS,
  INTRIGUE,
  LAWS,
  OTHER_CARDS,
  PROVINCES,
  EVENTS,
  ABILITIES,
];

const TITLES = new Map<string, string>([
  ...CATALOGUES.flatMap((cards) => Object.entries(cards).map(([id, { name }]): [string, string] => [id, name])),
  ...Object.entries(KNOWN_AS),
  ...Object.entries({ ...TERM_TITLES, ...ofAllRules('titles') }),
  ...ADVANCED_RULES.map((id): [string, string] => [id, RULE_SUMMARIES[id].title]),
]);

/** The name of a card, province, event, ability, office or term. */
export const titleOf: (id: Titled) => string = titleOfAny;

export function isTitled(id: string): id is Titled {
  return TITLES.has(id);
}

/** For an id whose kind is not known, such as a choice in a form. One that has no title is made into words. */
export function titleOfAny(id: string): string {
  return TITLES.get(id) ?? id.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());
}

const PRINTED_NAMES = new Set([...Object.values(FAMILIES).map(({ name }) => name), ...Object.values(KNOWN_AS)]);

/** If another man has his name he is given his number, and if that is shared too, a letter as on a printed card. */
function designedName(designs: Board['designs'], seat: number): string {
  const design = designs[seat];
  if (!design) return 'A new man';
  const { name, number } = design;
  const namesakes = designs.filter((other, place) => place !== seat && other?.name === name);
  if (namesakes.length === 0 && !PRINTED_NAMES.has(name)) return name;
  const letter = namesakes.some((other) => other?.number === number) ? 'ABCDEF'.charAt(seat) : '';
  return `${name} (${number}${letter})`;
}

/** It needs no living senator, so it serves for the past too. A family's later men have numerals. */
export function senatorName({ designs }: Pick<Board, 'designs'>, id: SenatorId): string {
  const [card = '', generation] = id.split('#');
  const designer = /^designed-(\d)$/.exec(card)?.[1];
  const name = designer ? designedName(designs, Number(designer)) : titleOfAny(card);
  return generation ? `${name} ${roman(Number(generation))}` : name;
}

/** The phrase as plain text, for a label or a message. */
export function inWords(phrase: Phrase, board: Pick<Board, 'designs'>, nameOf: (seat: number) => string): string {
  const words = withPossessives(phrase, nameOf).map((part) => {
    if (typeof part === 'string') return part;
    if ('senator' in part) return senatorName(board, part.senator);
    if ('seat' in part) return part.name ?? nameOf(part.seat);
    if ('quote' in part) return `“${part.quote}”`;
    return 'topic' in part ? (part.text ?? titleOf(part.topic)) : part.dice.join(', ');
  });
  return words.join('');
}

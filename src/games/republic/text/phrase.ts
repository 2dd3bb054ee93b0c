import type { SenatorId } from '../model/parts.ts';
import type { Topic } from './help.ts';
import type { Titled } from './terms.ts';

/** Something named in a sentence, which a page can show as more than its name. */
export type Mention =
  /** In a line about the past, `of` is the faction that he was then in. */
  | { readonly senator: SenatorId; readonly of?: number | null }
  /** A faction, which goes by its player's name. In a line about the past, `name` is the one that it then had. */
  | { readonly seat: number; readonly name?: string }
  /** `text` is said in place of the title. */
  | { readonly topic: Titled; readonly text?: string }
  /** A player's own words, which are only ever shown as text, in quotation marks. */
  | { readonly quote: string }
  /** Faces as they fell. With `black`, the first is of another colour. */
  | { readonly dice: readonly number[]; readonly black?: boolean };

/** A sentence in parts, so that a player's own words are never mixed into ours. */
export type Phrase = readonly (string | Mention)[];

type Filling = string | number | Mention | Phrase | false | null | undefined;

const isPhrase = (filling: Filling): filling is Phrase => Array.isArray(filling);

/** A tag for templates: say`${who(id)} pays ${3} talents.` Whatever is false or missing is left out. */
export function say(words: TemplateStringsArray, ...fillings: Filling[]): Phrase {
  return words
    .flatMap((word, place): Phrase => {
      const filling = fillings[place];
      if (isPhrase(filling)) return [word, ...filling];
      return typeof filling === 'number' ? [word, String(filling)] : [word, filling || ''];
    })
    .filter((part) => part !== '');
}

export const who = (senator: SenatorId): Mention => ({ senator });
export const faction = (seat: number): Mention => ({ seat });
export const quote = (words: string): Mention => ({ quote: words });
export const named = (id: Titled, text?: string): Mention => (text === undefined ? { topic: id } : { topic: id, text });
/** `named`, for what must have help. */
export const topic: (id: Topic, text?: string) => Mention = named;

/** "A, B and C". */
export function inAList(items: readonly (string | Mention | Phrase)[], last = 'and'): Phrase {
  return items.flatMap((item, place) => {
    const joint = place === items.length - 1 ? ` ${last} ` : ', ';
    return say`${place > 0 && joint}${item}`;
  });
}

export function joined(items: readonly Phrase[], joint: string): Phrase {
  return items.flatMap((item, place) => say`${place > 0 && joint}${item}`);
}

/** Our own first word gets a capital. A name is left as it is. */
export function capitalised(phrase: Phrase): Phrase {
  const [first, ...rest] = phrase;
  return typeof first === 'string' ? [first.replace(/^./, (letter) => letter.toUpperCase()), ...rest] : phrase;
}

export function firstSentence(phrase: Phrase): Phrase {
  const end = phrase.findIndex((part) => typeof part === 'string' && part.includes('.'));
  const last = phrase[end];
  return typeof last === 'string' ? [...phrase.slice(0, end), last.slice(0, last.indexOf('.') + 1)] : phrase;
}

/** A Neutral's name is a plural, so after a faction's name that ends in s, a possessive is only its apostrophe. */
export function withPossessives(phrase: Phrase, nameOf: (seat: number) => string): Phrase {
  return phrase.map((part, place) => {
    const owner = phrase[place - 1];
    const plural = typeof owner === 'object' && 'seat' in owner && (owner.name ?? nameOf(owner.seat)).endsWith('s');
    return plural && typeof part === 'string' ? part.replace(/^’s\b/, '’') : part;
  });
}

import { CST, type Document, isScalar, Lexer, Parser, parseAllDocuments, visit, type YAMLError } from 'yaml';
import { InvalidInput } from '../../../../kernel/errors.ts';
import { textIn } from '../../../../kernel/text-file.ts';
import { listed, printable, quote } from '../../../../kernel/words.ts';
import { type ChosenAbility, type Design, FILE_LIMITS, isTooLong, LONGEST_NAME } from '../../common/design/design.ts';
import type { TargetKind } from '../../data/abilities/ability.ts';
import { ABILITIES, ABILITY_IDS } from '../../data/abilities/catalogue.ts';
import { TARGETS } from '../../data/abilities/targets.ts';
import { ERAS } from '../../data/cards/card.ts';
import { type Vocabulary, vocabulary } from './spelling.ts';

/** A line's indentation, dash and key, where a no-break space would stop it being YAML. */
const LINE_OPENING = /^[ \u00A0-]*(?:"?[\w -]+"?:[ \u00A0]*)?/gm;
/** A Markdown fence or a JavaScript comment, each on a line of its own. */
const FENCE_OR_COMMENT = /^(?:```\w*$|[ \t]*\/\/)/gm;

/**
 * The one document in a YAML or JSON file, as `Map`s, arrays, strings and nulls. Numbers and booleans are left as they
 * were written, because only the field knows whether `007` is a number or a name.
 */
export function readDocument(file: Uint8Array | string): unknown {
  if (file.length > FILE_LIMITS.bytes) {
    throw new InvalidInput(`A design file can be ${FILE_LIMITS.bytes / 1024} KiB at most, and this one is larger.`);
  }
  const text = tidy(typeof file === 'string' ? file : textIn(file));
  refuseLostLetters(text);
  refuseSprawl(text);

  const documents = parseAllDocuments(text, { schema: 'failsafe', customTags: ['null'] });
  const [fault] = documents.flatMap(({ errors, warnings }) => [...errors, ...warnings]);
  if (fault) throw new InvalidInput(describe(fault, text));

  const [document, second] = documents.filter(({ contents }) => !(isScalar(contents) && contents.value === null));
  if (!document) throw new InvalidInput('The file is empty.');
  if (second) throw new InvalidInput('The file holds a second document after "---". Keep one statesman to a file.');
  refuseBadAliases(document);
  return document.toJS({ mapAsMap: true, maxAliasCount: -1 });
}

/** A file in an older encoding, such as Windows-1252, would otherwise lose its accents in silence. */
function refuseLostLetters(text: string): void {
  const lines = text.split('\n');
  const place = lines.findIndex((line) => line.includes('\uFFFD'));
  if (place < 0) return;
  throw new InvalidInput(
    `Line ${place + 1}, ${quote(lines[place]?.trim())}, has a letter that is not UTF-8. Save it as UTF-8 and try again.`,
  );
}

/** Undoes what editors, web pages and chats add to a text. Every line keeps its number. */
function tidy(text: string): string {
  return text
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n')
    .replace(LINE_OPENING, (opening) => opening.replaceAll('\u00A0', ' '))
    .replace(FENCE_OR_COMMENT, '#');
}

/** Building a document recurses, and compares each key with every other, so its shape is measured first. */
function refuseSprawl(text: string): void {
  const parser = new Parser();
  let tokens = 0;
  for (const token of new Lexer().lex(text)) {
    if (++tokens > FILE_LIMITS.tokens) {
      throw new InvalidInput(`The file holds more than ${FILE_LIMITS.tokens} YAML tokens, far more than any design.`);
    }
    // The parser is a generator, which moves only as it is drained.
    Array.from(parser.next(token));
    if (parser.stack.filter(CST.isCollection).length > FILE_LIMITS.nesting) {
      throw new InvalidInput(
        `The file nests more than ${FILE_LIMITS.nesting} levels deep. Look for a stray bracket or a line that does not belong.`,
      );
    }
  }
}

function refuseBadAliases(document: Document): void {
  let count = 0;
  visit(document, {
    Alias(_, alias) {
      if (++count > FILE_LIMITS.aliases) {
        throw new InvalidInput(`The file uses more than ${FILE_LIMITS.aliases} YAML aliases.`);
      }
      if (!alias.resolve(document)) {
        throw new InvalidInput(`${quote(`*${alias.source}`)} is an alias of nothing. If it is text, put it in quotes.`);
      }
    },
  });
}

function describe({ code, message, pos: [start], linePos }: YAMLError, text: string): string {
  const line = linePos?.[0].line ?? 1;
  if (code === 'DUPLICATE_KEY') {
    return `Line ${line} gives the key ${quote(text.slice(start).match(/[\w -]+/)?.[0])} a second time.`;
  }
  const written = text.split('\n')[line - 1]?.trim();
  const reason = printable(message.replace(/ at line \d+, column \d+.*/s, '').slice(0, 120));
  return `Line ${line}${written ? `, ${quote(written)},` : ''} is not valid YAML or JSON: ${reason}.`;
}

const REQUIRED = ['name', 'number', 'epoch', 'military', 'oratory', 'loyaltyRoll', 'influenceRoll'] as const;

const words = <Id extends string>(...ids: Id[]) => vocabulary(ids.map((id) => ({ id })));
const DESIGN_KEYS = words(...REQUIRED, 'abilities');
const ABILITY_KEYS = words('id', 'amount', 'target');
const EPOCHS = words(...ERAS);
const ABILITY_NAMES = vocabulary(ABILITY_IDS.map((id) => ({ id, name: ABILITIES[id].name })));

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/**
 * The design in a YAML or JSON file. Throws `InvalidInput` where it cannot tell what is meant. A design that is clear
 * but breaks a rule is returned as written, for `checkDesign` to judge.
 */
export function readDesign(file: Uint8Array | string): Design {
  const document = readDocument(file);
  if (!(document instanceof Map)) {
    throw new InvalidInput(`A design is a set of keys and values, such as "number: 12", not ${quote(document)}.`);
  }
  const fields = fieldsOf(document, DESIGN_KEYS, 'the design');
  const missing = REQUIRED.filter((key) => !fields.has(key));
  if (missing.length > 0) throw new InvalidInput(`The design gives no ${listed(missing.map(quote), 'or')}.`);

  const name = textOf(fields.get('name'), '"name"');
  if (isTooLong(name)) throw new InvalidInput(`A name can be ${LONGEST_NAME} characters at most.`);
  const epoch = wordOf(fields.get('epoch'), '"epoch"');
  const number = (key: (typeof REQUIRED)[number]) => numberOf(fields.get(key), quote(key));
  return {
    name,
    number: number('number'),
    epoch: EPOCHS.find(epoch) ?? epoch,
    military: number('military'),
    oratory: number('oratory'),
    loyaltyRoll: number('loyaltyRoll'),
    influenceRoll: number('influenceRoll'),
    abilities: abilitiesOf(fields.get('abilities') || []),
  };
}

function abilitiesOf(list: unknown): ChosenAbility[] {
  if (!Array.isArray(list)) {
    throw new InvalidInput(`"abilities" must be a list, each entry starting with "- ", not ${quote(list)}.`);
  }
  if (list.length > FILE_LIMITS.abilities) {
    throw new InvalidInput(`A design can list ${FILE_LIMITS.abilities} abilities at most, not ${list.length}.`);
  }
  return list.map((entry, index) => abilityOf(entry, `ability ${index + 1}`));
}

function abilityOf(entry: unknown, where: string): ChosenAbility {
  const fields = fieldsOf(entry instanceof Map ? entry : new Map([['id', entry]]), ABILITY_KEYS, where);
  if (!fields.has('id')) throw new InvalidInput(`The design gives no "id" for ${where}.`);
  const id = known(wordOf(fields.get('id'), `The id of ${where}`), ABILITY_NAMES, 'ability');

  const chosen: ChosenAbility = { id };
  if (fields.has('amount')) chosen.amount = numberOf(fields.get('amount'), `The amount of ${id}`);
  if (fields.has('target')) {
    chosen.target = targetIdOf(wordOf(fields.get('target'), `The target of ${id}`), ABILITIES[id].target);
  }
  return chosen;
}

/** A target where none belongs is kept, so that the check can name it. */
function targetIdOf(text: string, kind: TargetKind | undefined): string {
  return kind ? known(text, vocabulary(TARGETS[kind]), kind) : text;
}

/** The values by their keys' proper spellings, without those left blank. */
function fieldsOf<Key extends string>(map: Map<unknown, unknown>, keys: Vocabulary<Key>, where: string) {
  const fields = new Map<Key, unknown>();
  const spellings = new Map<Key, string>();
  for (const [written, value] of map) {
    const spelling = wordOf(written, `A key in ${where}`);
    const key = keys.find(spelling);
    if (!key) throw new InvalidInput(`There is no key ${quote(spelling)} in ${where}. ${hintFor(spelling, keys)}`);
    if (spellings.has(key)) {
      const both = listed([spellings.get(key), spelling].map(quote));
      throw new InvalidInput(`The key ${quote(key)} comes twice in ${where}, as ${both}.`);
    }
    spellings.set(key, spelling);
    if (value !== null) fields.set(key, value);
  }
  return fields;
}

function hintFor(spelling: string, keys: Vocabulary<string>): string {
  const ability = ABILITY_NAMES.find(spelling);
  if (ability) return `An ability goes under "abilities" as "- id: ${ability}", with any amount or target beneath.`;
  return `The nearest is ${quote(keys.nearest(spelling))}.`;
}

function known<Id extends string>(text: string, names: Vocabulary<Id>, kind: string): Id {
  const id = names.find(text);
  if (id) return id;
  throw new InvalidInput(`There is no ${kind} ${quote(text)}. The nearest is ${quote(names.nearest(text))}.`);
}

function textOf(value: unknown, subject: string): string {
  if (typeof value === 'string') return value.trim();
  throw new InvalidInput(`${subject} must be text, not ${quote(value)}.`);
}

/** Text that is to be matched or parsed, which costs more the longer it is. */
function wordOf(value: unknown, subject: string): string {
  const text = textOf(value, subject);
  if (text.length <= FILE_LIMITS.word) return text;
  throw new InvalidInput(`${subject} can be ${FILE_LIMITS.word} characters at most, and ${quote(text)} is longer.`);
}

function numberOf(value: unknown, subject: string): number {
  const text = typeof value === 'string' ? wordOf(value, subject).replace('−', '-') : '';
  const number = NUMBER.test(text) ? Number(text) : Number.NaN;
  if (Number.isNaN(number)) throw new InvalidInput(`${subject} must be a number, not ${quote(value)}.`);
  if (Math.abs(number) > Number.MAX_SAFE_INTEGER) throw new InvalidInput(`${subject} is too large to count.`);
  return number;
}

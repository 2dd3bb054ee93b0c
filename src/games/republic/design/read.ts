import { InvalidInput } from '../../../kernel/errors.ts';
import { listed, quote } from '../../../kernel/words.ts';
import type { TargetKind } from '../abilities/ability.ts';
import { ABILITIES, ABILITY_IDS } from '../abilities/catalogue.ts';
import { TARGETS } from '../abilities/targets.ts';
import { ERAS } from '../cards/card.ts';
import { type ChosenAbility, type Design, isTooLong, LONGEST_NAME } from './design.ts';
import { readDocument } from './document.ts';
import { FILE_LIMITS } from './limits.ts';
import { type Vocabulary, vocabulary } from './spelling.ts';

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

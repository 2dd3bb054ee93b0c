import type { Choice, Field, Share } from '../../../kernel/decision.ts';
import type { Amounts } from '../model/actions.ts';
import type { Board } from '../model/board.ts';
import type { SenatorId } from '../model/parts.ts';
import type { Senator } from '../model/senator.ts';
import { findSenator } from '../model/senators.ts';

// Reading a form. Its fields are typed by their answer, so a name that the answer lacks does not compile.

declare const ANSWER: unique symbol;

/** The fields that ask for such an answer. The mark is for the compiler alone. */
export type AnswerFields<Answer> = readonly Field[] & { readonly [ANSWER]?: Answer };

/** The names of the fields that are answered with that kind of value, in any branch. */
type NameOf<Answer, Kind> = Answer extends unknown
  ? { [Name in keyof Answer]-?: Required<Answer>[Name] extends Kind ? Name : never }[keyof Answer] & string
  : never;

type ValueOf<Answer, Name> = Answer extends unknown ? Required<Answer>[Name & keyof Answer] : never;

type ItemOf<Value> = Value extends readonly (infer Item)[] ? Item : Value;

/** The branches in which a field can have that value. */
type Having<Answer, Name, Value> = Answer extends unknown
  ? [Value & ValueOf<Answer, Name>] extends [never]
    ? never
    : Answer
  : never;

function fieldNamed(fields: readonly Field[], name: string): Field | undefined {
  return fields.find((field) => field.name === name);
}

function choicesIn(field: Field | undefined): Choice[] {
  if (field?.kind === 'subset') return field.items.slice();
  return field?.kind === 'choice' ? field.options.map(({ value }) => value) : [];
}

/** What a choice or a subset offers. */
export function offered<Answer, Name extends NameOf<Answer, Choice | readonly Choice[]>>(
  fields: AnswerFields<Answer>,
  name: Name,
): ItemOf<ValueOf<Answer, Name>>[] {
  return choicesIn(fieldNamed(fields, name)) as ItemOf<ValueOf<Answer, Name>>[];
}

export function senatorsOffered<Answer>(
  board: Board,
  fields: AnswerFields<Answer>,
  name: NameOf<Answer, SenatorId | null | readonly SenatorId[]>,
): Senator[] {
  const senators: Senator[] = [];
  for (const id of choicesIn(fieldNamed(fields, name))) {
    const senator = typeof id === 'string' && findSenator(board, id);
    if (senator) senators.push(senator);
  }
  return senators;
}

/** The fields that come with one option of a choice. */
export function fieldsUnder<Answer, Name extends NameOf<Answer, Choice>, const Value extends ValueOf<Answer, Name>>(
  fields: AnswerFields<Answer>,
  name: Name,
  value: Value,
): AnswerFields<Having<Answer, Name, Value>> {
  const field = fieldNamed(fields, name);
  return (field?.kind === 'choice' && field.options.find((option) => option.value === value)?.fields) || [];
}

/** Of a number, of the size of a subset, or of the sum of an allocation. */
export function limitsOf<Answer>(
  fields: AnswerFields<Answer>,
  name: NameOf<Answer, number | readonly Choice[] | Amounts>,
): { min: number; max: number } {
  const field = fieldNamed(fields, name);
  return field && 'max' in field ? field : { min: 0, max: 0 };
}

type ShareOf<Allocation> = Share & { readonly to: keyof Allocation };

export function sharesOf<Answer, Name extends NameOf<Answer, Amounts>>(
  fields: AnswerFields<Answer>,
  name: Name,
): readonly ShareOf<ValueOf<Answer, Name>>[] {
  const field = fieldNamed(fields, name);
  return field?.kind === 'allocation' ? (field.shares as ShareOf<ValueOf<Answer, Name>>[]) : [];
}

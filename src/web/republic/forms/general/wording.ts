import type { ComponentType, ReactNode } from 'react';
import type { ActionType, Answers, Board, RepublicAction } from '../../../../games/republic/pages/model.ts';
import type { View } from '../../../../games/republic/pages/rules.ts';
import type { Phrase } from '../../../../games/republic/pages/text.ts';
import type { Choice, Decision, Field } from '../../../../kernel/decision.ts';
import type { Typed } from './answers.ts';

type KeysOf<Union> = Union extends unknown ? keyof Union : never;

/** A half-made answer: any field of any of its shapes, or none yet. */
type Partly<Union> = {
  readonly [Key in KeysOf<Union>]?: Union extends unknown ? (Key extends keyof Union ? Union[Key] : never) : never;
};

/** One decision, as far as the player has got with it. */
export interface Asked<Type extends ActionType = ActionType> {
  readonly view: View;
  readonly board: Board;
  /** The faction that he is deciding for. */
  readonly faction: number;
  readonly decision: Decision<RepublicAction>;
  readonly answers: Partly<Answers[Type]>;
}

/** Enough to name a decision's fields and options. */
export interface Worded<Type extends ActionType = ActionType> extends Asked<Type> {
  readonly manner: Manner;
}

/** What a form is given to work with. */
export interface FormProps<Type extends ActionType = ActionType> extends Worded<Type> {
  /** Those in play, in the order to show them. */
  readonly fields: readonly Field[];
  /** What is still to be entered, and failing that why the answer would be refused. */
  readonly missing: string | null;
  readonly fault: string | null;
  readonly busy: boolean;
  set(name: string, answer: unknown): void;
  setAll(answers: Typed): void;
  /** Forgets whatever else has been entered. */
  replace(answers: Typed): void;
  /** Sends the answers as they stand, with these changes. */
  submit(changes?: Typed): void;
  /** Sends this and nothing else. */
  send(answer: Typed): void;
}

// A method's type, so that a manner for one type of decision can stand among those for any.
type Wording<Type extends ActionType> = { of(asked: Asked<Type>): string }['of'];

/** How one type of decision is put to a player. The general form does the rest from the decision's own fields. */
export interface Manner<Type extends ActionType = ActionType> {
  /** For an act out of turn, it is also the button that opens it. */
  readonly title: string;
  /** In place of the title, where one type of decision serves several occasions. */
  heading?(asked: Asked<Type>): string;
  why(asked: Asked<Type>): Phrase;
  /** The main button, which says what it does. */
  readonly submit?: string | Wording<Type>;
  /** A button for the fallback, which is then not among the options. */
  readonly decline?: string;
  /** The words for each value of its one field. Each is a button that answers at once. */
  readonly buttons?: Readonly<Record<string, string>>;
  /** By field; and by field and value, as in `course:march`. */
  readonly words?: Readonly<Record<string, string>>;
  /** For an option that neither `words` nor its id can name. */
  name?(field: string, value: Choice, asked: Asked<Type>): Phrase | undefined;
  /** Fields to bring to the front. */
  readonly first?: readonly string[];
  /** A few words beside an option. */
  note?(field: string, value: Choice, asked: Asked<Type>): string | undefined;
  /** Options with more of this come first. Otherwise senators go by faction. */
  merit?(field: string, value: Choice, asked: Asked<Type>): number | undefined;
  /** Answers to start from, given the choices made. */
  start?(asked: Asked<Type>): Typed;
  /** Answers that follow from the others and have no control of their own, so that none can be left standing in the way. */
  derive?(asked: Asked<Type>): Typed;
  /** What is still to be entered, where the answer as it stands would only be declining by another name. */
  lacks?(asked: Asked<Type>): string | null;
  /** Odds, costs and consequences. */
  preview?(asked: Asked<Type>): ReactNode;
  readonly Form?: ComponentType<FormProps<Type>>;
}

export type Manners<Types extends ActionType> = { readonly [Type in Types]: Manner<Type> };

export function submitLabel(form: Worded): string {
  const { submit = form.manner.title } = form.manner;
  return typeof submit === 'string' ? submit : submit(form);
}

export type Choice = string | number | boolean | null;

export interface Option {
  readonly value: Choice;
  /** Asked only when this option is chosen. Their answers go into the action beside the others. */
  readonly fields?: readonly Field[];
}

/** Something that a player might expect to choose, and why he cannot. */
export interface Barred {
  readonly value: Choice;
  readonly reason: string;
}

/** Answered with one option's value. */
export interface ChoiceField {
  readonly kind: 'choice';
  readonly name: string;
  readonly options: readonly Option[];
  readonly barred?: readonly Barred[];
}

/** Answered with a whole number. */
export interface NumberField {
  readonly kind: 'number';
  readonly name: string;
  readonly min: number;
  readonly max: number;
}

/** Answered with a list of `min` to `max` different items. */
export interface SubsetField {
  readonly kind: 'subset';
  readonly name: string;
  readonly items: readonly Choice[];
  readonly min: number;
  readonly max: number;
  readonly barred?: readonly Barred[];
}

/** Answered with whole amounts by recipient that add up to `total`. One left out gets 0. */
export interface AllocationField {
  readonly kind: 'allocation';
  readonly name: string;
  readonly recipients: readonly string[];
  readonly total: number;
}

/** Answered with one line of text. */
export interface TextField {
  readonly kind: 'text';
  readonly name: string;
  readonly minLength: number;
  readonly maxLength: number;
}

export type Field = ChoiceField | NumberField | SubsetField | AllocationField | TextField;

/** The `type` of the decision that it answers, and one answer under each field's name. */
export interface Action {
  readonly type: string;
}

/** What a seat must or may do now. The validator, the forms and the bots all work from this one description. */
export interface Decision<A extends Action = Action> {
  /** The same for as long as the question is, so an answer that comes late can be told from one in time. */
  readonly id: string;
  readonly type: A['type'];
  /** Whether the game is waiting for the answer. */
  readonly required: boolean;
  readonly fields: readonly Field[];
  /** An answer that is legal, and as harmless as any. */
  readonly fallback: A;
}

export function choice(name: string, values: readonly Choice[], barred?: readonly Barred[]): ChoiceField {
  const options = values.map((value) => ({ value }));
  return barred?.length ? { kind: 'choice', name, options, barred } : { kind: 'choice', name, options };
}

export function firstRequired<A extends Action>(decisions: readonly Decision<A>[]): Decision<A> | undefined {
  return decisions.find((decision) => decision.required);
}

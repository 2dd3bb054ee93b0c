import type { Choice, Decision, Field, Share } from '../../../kernel/decision.ts';
import type { Dice } from '../../../kernel/dice.ts';
import { remove } from '../../../kernel/lists.ts';
import { faultInAnswers } from '../../../kernel/validate.ts';
import type { View } from '../engine/view.ts';
import type { ActionType, Answers, RepublicAction } from '../model/actions.ts';
import type { Board } from '../model/board.ts';
import type { SenatorId } from '../model/parts.ts';
import type { Senator } from '../model/senator.ts';
import { findSenator } from '../model/senators.ts';
import type { Secrets } from '../model/state.ts';
import { RULEBOOK } from '../rulebook.ts';

/** One decision, and all that the bot knows as it answers. */
export interface Situation {
  readonly view: View;
  readonly board: Board;
  /** Whose interests it serves. */
  readonly seat: number;
  /** Whose senators it answers for: another's, when it has the Consul for Life. */
  readonly faction: number;
  readonly own: Secrets;
  readonly fields: readonly Field[];
  readonly dice: Dice;
}

/** Null is content with the fallback of a required decision, and leaves any other alone. */
export type Policy<Type extends ActionType> = (situation: Situation) => Answers[Type] | null;
export type Policies = { readonly [Type in ActionType]?: Policy<Type> };

/** Null for a spectator. */
export function situationOf(view: View, { fields }: Decision<RepublicAction>, dice: Dice): Situation | null {
  const { board, seat, own } = view;
  return seat === null || !own ? null : { view, board, seat, faction: view.faction ?? seat, own, fields, dice };
}

/** What the policy for a decision would do, before it is checked. Null if there is none, or it has no wish. */
export function wishOf(
  policies: Policies,
  view: View,
  decision: Decision<RepublicAction>,
  dice: Dice,
): RepublicAction | null {
  const { type } = decision;
  const policy = policies[type];
  const situation = policy && situationOf(view, decision, dice);
  const answer = situation ? policy(situation) : null;
  return answer && (Object.assign({ type }, answer) as RepublicAction);
}

export function faultInWish(view: View, { fields }: Decision<RepublicAction>, action: RepublicAction): string | null {
  return faultInAnswers(fields, { ...action }) ?? RULEBOOK.faultIn(view, action);
}

function fieldNamed(fields: readonly Field[], name: string): Field | undefined {
  return fields.find((field) => field.name === name);
}

/** What a choice or a subset offers. The caller knows from the decision's type what kind of value that is. */
export function offered<Value extends Choice = string>(fields: readonly Field[], name: string): Value[] {
  const field = fieldNamed(fields, name);
  if (field?.kind === 'subset') return field.items.slice() as Value[];
  return field?.kind === 'choice' ? field.options.map(({ value }) => value as Value) : [];
}

/** The fields that come with one option of a choice. */
export function fieldsUnder(fields: readonly Field[], name: string, value: Choice): readonly Field[] {
  const field = fieldNamed(fields, name);
  return (field?.kind === 'choice' && field.options.find((option) => option.value === value)?.fields) || [];
}

export function limitsOf(fields: readonly Field[], name: string): { min: number; max: number } {
  const field = fieldNamed(fields, name);
  return field && 'max' in field ? field : { min: 0, max: 0 };
}

export function sharesOf(fields: readonly Field[], name: string): readonly Share[] {
  const field = fieldNamed(fields, name);
  return field?.kind === 'allocation' ? field.shares : [];
}

export function senatorsOffered(board: Board, fields: readonly Field[], name: string): Senator[] {
  const senators: Senator[] = [];
  for (const id of offered<SenatorId | null>(fields, name)) {
    const senator = findSenator(board, id);
    if (senator) senators.push(senator);
  }
  return senators;
}

/** The first of those with the highest score. */
export function bestOf<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const score = scoreOf(item);
    if (best !== undefined && score <= bestScore) continue;
    best = item;
    bestScore = score;
  }
  return best;
}

/** Highest score first, and equals as they came. The lists are short, and for those `sort` is several times slower. */
export function ranked<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item[] {
  const sorted: Item[] = [];
  const scores: number[] = [];
  for (const item of items) {
    const score = scoreOf(item);
    let place = sorted.length;
    for (; place > 0 && (scores[place - 1] as number) < score; place--) {
      sorted[place] = sorted[place - 1] as Item;
      scores[place] = scores[place - 1] as number;
    }
    sorted[place] = item;
    scores[place] = score;
  }
  return sorted;
}

/** As `ranked`, for a long list of which the first few will do. It uses up the list. */
export function* bestFirst<Item extends { readonly value: number }>(items: Item[]): Generator<Item> {
  while (items.length > 0) {
    const best = bestOf(items, ({ value }) => value) as Item;
    yield best;
    remove(items, best);
  }
}

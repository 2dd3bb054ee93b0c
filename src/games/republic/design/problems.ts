import { listed, printable, quote } from '../../../kernel/words.ts';
import { takesAmount } from '../abilities/ability.ts';
import { ABILITIES } from '../abilities/catalogue.ts';
import { ERAS, isEra } from '../cards/card.ts';
import { SCENARIOS } from '../scenarios.ts';
import {
  BUDGET,
  type ChosenAbility,
  type Design,
  type DesignTable,
  HIGHEST_NUMBER,
  isAmount,
  isTooLong,
  LONGEST_NAME,
  RATING_POINTS,
  targetOf,
  titleOf,
} from './design.ts';
import { type Bill, inPoints } from './price.ts';

const RANGES = [
  { key: 'number', label: 'His number', min: 1, max: HIGHEST_NUMBER },
  { key: 'military', label: 'Military', min: 0, max: RATING_POINTS },
  { key: 'oratory', label: 'Oratory', min: 0, max: RATING_POINTS },
  { key: 'loyaltyRoll', label: 'The Loyalty roll', min: 2, max: 12 },
  { key: 'influenceRoll', label: 'The Influence roll', min: 1, max: 6 },
] as const;

/** Each rule that the design breaks, as a sentence. */
export function* problemsOf(design: Design, table: DesignTable, bill: Bill): Generator<string> {
  yield* nameProblems(design.name);
  yield* epochProblems(design.epoch, table);

  for (const { key, label, min, max } of RANGES) {
    const value = design[key];
    if (!Number.isInteger(value) || value < min || value > max) {
      yield `${label} must be a whole number from ${min} to ${max}, not ${quote(value)}.`;
    }
  }
  const split = design.military + design.oratory;
  if (split !== RATING_POINTS) yield `Military and Oratory must add up to ${RATING_POINTS}, not ${split}.`;

  for (const chosen of design.abilities) {
    yield* amountProblems(chosen);
    yield* targetProblems(chosen, design.epoch);
  }
  yield* repeatProblems(design.abilities);

  if (bill.points > BUDGET) yield `His abilities come to ${inPoints(bill.points)}, and the budget is ${BUDGET}.`;
}

function* nameProblems(name: string): Generator<string> {
  if (isTooLong(name)) yield `His name is longer than ${LONGEST_NAME} characters.`;
  else if (name.trim() === '') yield 'He needs a name.';
  else if (printable(name) !== name) yield 'His name holds a line break or a control character.';
}

function* epochProblems(epoch: string, { scenario }: DesignTable): Generator<string> {
  if (!isEra(epoch)) {
    yield `His epoch must be ${listed(ERAS, 'or')}, not ${quote(epoch)}.`;
  } else if (scenario && !SCENARIOS[scenario].epochs.includes(epoch)) {
    yield `The ${SCENARIOS[scenario].title} scenario has no ${epoch} epoch, so he could never be played.`;
  }
}

function* amountProblems({ id, amount }: ChosenAbility): Generator<string> {
  if (amount === undefined) return;
  const ability = ABILITIES[id];
  if (!takesAmount(ability)) {
    yield `${ability.name} takes no amount, but is given ${quote(amount)}.`;
  } else if (!isAmount(amount)) {
    yield `The amount of ${ability.name} must be a whole number of 1 or more, not ${quote(amount)}.`;
  }
}

function* targetProblems(chosen: ChosenAbility, epoch: string): Generator<string> {
  const { name, target: kind } = ABILITIES[chosen.id];
  const target = targetOf(chosen);
  if (chosen.target === undefined) {
    if (kind) yield `${name} needs a ${kind} as its target.`;
  } else if (!kind) {
    yield `${name} takes no target, but is given ${quote(chosen.target)}.`;
  } else if (!target) {
    yield `${name} needs a ${kind} as its target, and ${quote(chosen.target)} is not one.`;
  } else if (kind === 'statesman' && isEra(epoch) && !target.eras.includes(epoch)) {
    yield `His rival must be of his own epoch, the ${epoch}, and ${target.name} is of the ${listed(target.eras)}.`;
  }
}

function* repeatProblems(abilities: readonly ChosenAbility[]): Generator<string> {
  const taken = new Set<string>();
  for (const chosen of abilities) {
    const { name, repeats } = ABILITIES[chosen.id];
    const title = repeats ? titleOf(chosen) : name;
    if (taken.has(title)) yield `${title} can be taken only once.`;
    taken.add(title);
  }
}

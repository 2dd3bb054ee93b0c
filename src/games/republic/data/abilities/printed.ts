import type { StatesmanId } from '../cards/ids.ts';
import { STATESMEN } from '../cards/statesmen.ts';
import type { AbilityId } from './catalogue.ts';

/** The powers of printed statesmen that a designer cannot buy. */
export const PRINTED_ABILITY_IDS = [
  'brother',
  'doubles-rents',
  'draws-back',
  'land-reformer',
  'lawgiver',
  'knights-on-laws',
  'mercurial',
  'pleader',
] as const;
export type PrintedAbilityId = (typeof PRINTED_ABILITY_IDS)[number];

/** An ability as a senator has it. */
export interface Ability {
  id: AbilityId | PrintedAbilityId;
  amount: number;
  target: string | null;
  /** How often it has been used since it was last renewed. */
  uses: number;
}

export function ability(id: Ability['id'], target: string | null = null, amount = 1): Ability {
  return { id, amount, target, uses: 0 };
}

const POWERS: Partial<Record<StatesmanId, () => Ability[]>> = {
  '2a': () => [ability('halves-losses')],
  '4a': () => [ability('two-veterans')],
  '7a': () => [ability('land-reformer', 'land-commissioner')],
  '21a': () => [ability('mob-orator')],
  '22a': () => [ability('free-tribune'), ability('lawgiver', null, 6)],
  '22b': () => [ability('free-tribune'), ability('lawgiver', null, 6), ability('knights-on-laws')],
  '23a': () => [ability('free-land-bill-veto')],
  '25a': () => [ability('free-land-bill')],
  '25b': () => [ability('free-land-bill')],
  '27a': () => [ability('knight-bonus')],
  '28a': () => [ability('free-tribune'), ability('pleader', null, 2)],
  '29a': () => [ability('doubles-rents')],
  '29b': () => [ability('draws-back')],
  '30a': () => [ability('mercurial'), ability('doubles-popularity-gains'), ability('doubles-popularity-losses')],
};

export function printedAbilities(id: StatesmanId): Ability[] {
  const { voids, loyaltyZeroIfSameFactionAs, loyaltyZeroIfPersuaderHas } = STATESMEN[id];
  return [
    ...(POWERS[id]?.() ?? []),
    ...voids.map((war) => ability('avoid-war', war)),
    ...loyaltyZeroIfSameFactionAs.map((enemy) => ability('rival', enemy)),
    ...loyaltyZeroIfPersuaderHas.map((brother) => ability('brother', brother)),
  ];
}

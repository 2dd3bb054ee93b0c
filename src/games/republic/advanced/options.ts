import type { StandingRule } from '../hooks/queries.ts';

export const ADVANCED_RULES = [
  'pontifex',
  'provincial-wars',
  'rebel-governors',
  'disbandment',
  'advocates',
  'passing-laws',
] as const;
export type AdvancedRule = (typeof ADVANCED_RULES)[number];

/** Why these cannot be played together, or null if they can [2.03.1]. */
export function faultInAdvanced(rules: readonly AdvancedRule[]): string | null {
  return rules.includes('rebel-governors') && !rules.includes('provincial-wars')
    ? '"rebel-governors" needs "provincial-wars", which gives the governors their forces'
    : null;
}

/** An advanced rule's hooks, which speak only in a game that has it switched on. */
export function advancedRule(id: AdvancedRule, effect: Omit<StandingRule, 'id' | 'level'>): StandingRule {
  // The list is frozen, which makes `includes` slow, and it is nearly always empty.
  return {
    id,
    level: ({ options }) => (options.advanced.length > 0 && options.advanced.includes(id) ? 1 : 0),
    ...effect,
  };
}

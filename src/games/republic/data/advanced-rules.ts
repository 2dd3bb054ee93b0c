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

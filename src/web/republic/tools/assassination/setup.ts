import type { AssassinationRule } from '../../../../games/republic/pages/data.ts';
import type { Attempt } from '../../../../games/republic/pages/rules.ts';
import { abilityModifiers } from '../../../../games/republic/pages/tools.ts';

/** As many as the three decks hold. */
export const MOST_ASSASSINS = 6;
export const MOST_BODYGUARDS = 4;

/** What the players tell the page about an attempt. */
export interface Setup {
  readonly assassins: number;
  /** Secret Bodyguards in the defender's hand, which he need not play. */
  readonly held: number;
  readonly openBodyguard: boolean;
  readonly omens: number;
  readonly assassinator: boolean;
  readonly lucky: boolean;
}

export function attemptOf(setup: Setup, rule: AssassinationRule): Attempt {
  const { assassins, openBodyguard, omens } = setup;
  return { rule, assassins, openBodyguard, omens, abilities: abilityModifiers(setup) };
}

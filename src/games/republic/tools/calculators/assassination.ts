import { CATALOGUE } from '../../data/abilities/catalogue.ts';
import type { Modifier } from '../../model/modifiers.ts';

export interface AbilityFlags {
  /** The assassin has this ability. */
  readonly assassinator?: boolean;
  /** The target has this one. */
  readonly lucky?: boolean;
}

/** An attempt's `abilities` for a calculator, which has no senators to ask. */
export function abilityModifiers({ assassinator, lucky }: AbilityFlags): Modifier[] {
  const modifiers: Modifier[] = [];
  if (assassinator) modifiers.push({ source: 'assassinator', amount: CATALOGUE.assassinator.does.add });
  if (lucky) modifiers.push({ source: 'lucky', amount: CATALOGUE.lucky.does.add });
  return modifiers;
}

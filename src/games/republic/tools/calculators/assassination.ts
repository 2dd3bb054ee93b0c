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
  if (assassinator) modifiers.push({ source: 'assassinator', amount: 1 });
  if (lucky) modifiers.push({ source: 'lucky', amount: -1 });
  return modifiers;
}

export const ABILITY_GROUPS = ['Character', 'Revenue', 'Forum', 'Senate', 'War', 'Revolution'] as const;
export type AbilityGroup = (typeof ABILITY_GROUPS)[number];

export type TargetKind = 'war' | 'series' | 'leader' | 'concession' | 'statesman';

/** `points` once, or for every `step` begun of the amount taken or the target's strength. A drawback's are negative. */
export type Cost =
  | { readonly by: 'flat'; readonly points: number }
  | { readonly by: 'amount' | 'strength'; readonly points: number; readonly step: number };

/** What an ability does, where that hangs on no condition. It names the queries and powers of effects/queries.ts. */
export type Routine<Quantity = string, Liberty = string, Power = string> =
  /** It is counted in the ratings on his card. */
  | 'rating'
  /** `'amount'` is the amount that he bought. */
  | { readonly changes: readonly Quantity[]; readonly add: number | 'amount' }
  | { readonly changes: readonly Quantity[]; readonly times: number }
  | { readonly changes: readonly Quantity[]; readonly set: number }
  | { readonly forbids: readonly Liberty[] }
  | { readonly grants: Power; readonly once: 'turn' | 'game' };

export interface AbilityEntry {
  readonly name: string;
  readonly group: AbilityGroup;
  readonly cost: Cost;
  /** The kind of card that it must name. */
  readonly target?: TargetKind;
  /** It may be taken again for another target. */
  readonly repeats?: boolean;
  /** Without it, the ability has hooks of its own in effects/abilities.ts. */
  readonly does?: Routine;
  /** Enough to play it by. Where there is an amount, `{n}` stands for it. */
  readonly effect: string;
}

export function flat(points: number): Cost {
  return { by: 'flat', points };
}

export function each(points: number, step = 1): Cost {
  return { by: 'amount', points, step };
}

export function perStrength(step: number): Cost {
  return { by: 'strength', points: 1, step };
}

export function takesAmount(ability: AbilityEntry): boolean {
  return ability.cost.by === 'amount';
}

export function effectOf(ability: AbilityEntry, amount = 1): string {
  return ability.effect.replace('{n}', String(amount));
}

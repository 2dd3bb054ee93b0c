export type BattleKind = 'land' | 'sea';

export const BATTLE_RESULTS = ['victory', 'stalemate', 'defeat', 'standoff', 'disaster'] as const;
export type BattleResult = (typeof BATTLE_RESULTS)[number];

export function isSetback(result: BattleResult): boolean {
  return result === 'disaster' || result === 'standoff';
}

/** How many units a side has lost, Roman and provincial alike. */
export interface Toll {
  readonly land: number;
  readonly fleets: number;
}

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

export const BATTLE_DICE = 3;

/** The highest total of each result on the table, which is also the one that costs a Stalemate or Victory nothing. */
export const TABLE = { rout: 3, defeat: 7, stalemate: 13, victory: 18 } as const;
export const VICTORY_FROM = TABLE.stalemate + 1;

export const UNREST_AFTER: Readonly<Record<BattleResult, number>> = {
  victory: -1,
  stalemate: 0,
  standoff: 0,
  disaster: 1,
  defeat: 2,
};

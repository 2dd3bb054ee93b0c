export const ASSASSINATION_RULES = ['ides', 'standard'] as const;

/** `ides` rolls apart for the kill and for the capture. `standard` reads both from one die [1.09.72]. */
export type AssassinationRule = (typeof ASSASSINATION_RULES)[number];

/** The dice that the attacker rolls before the defender answers. */
export type Blow = readonly [coloured: number, white: number] | readonly [die: number];

export interface Fates {
  /** The target. */
  readonly killed: boolean;
  /** The assassin. */
  readonly caught: boolean;
}

export const RESULTS = ['killedAndFree', 'killedAndCaught', 'missedAndFree', 'missedAndCaught'] as const;
export type AttemptResult = (typeof RESULTS)[number];

export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];
export const DICE_IN_BLOW = { ides: 2, standard: 1 } as const;
export const LOWEST_TO_KILL = 5;
export const HIGHEST_TO_CATCH = { ides: 3, standard: 2 } as const;

function kills(modified: number): boolean {
  return modified >= LOWEST_TO_KILL;
}

export function catches(rule: AssassinationRule, modified: number): boolean {
  return modified <= HIGHEST_TO_CATCH[rule];
}

/** The faces that decide each fate. A single die decides both. */
export function readBlow([killing, catching = killing]: Blow): { killing: number; catching: number } {
  return { killing, catching };
}

/** How things stand before any bodyguard's extra die. */
export function judgeBlow(rule: AssassinationRule, blow: Blow, modifier: number): Fates {
  const { killing, catching } = readBlow(blow);
  return { killed: kills(killing + modifier), caught: catches(rule, catching + modifier) };
}

export function resultOf({ killed, caught }: Fates): AttemptResult {
  if (killed) return caught ? 'killedAndCaught' : 'killedAndFree';
  return caught ? 'missedAndCaught' : 'missedAndFree';
}

/** What every senator of a caught assassin's faction loses under the `ides` rule. */
export const FINE_INFLUENCE = 5;
export const FINE_POPULARITY = 1;

/** What his Faction Leader loses under the standard rule [1.09.74]. */
export const LEADER_FINE_INFLUENCE = 5;

/** What an Open Bodyguard takes from every die, and what he costs his senator each year. */
export const OPEN_BODYGUARD = { protection: 2, talents: 1, popularity: 1 } as const;

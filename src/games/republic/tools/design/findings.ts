import type { AbilityId } from '../../data/abilities/catalogue.ts';
import type { ScenarioId } from '../../data/scenarios.ts';

/** What a study could tell of an ability. `slight` is surely small; `unclear` is an interval too wide to say. */
export type Verdict = 'helps' | 'harms' | 'slight' | 'unclear' | 'unmeasured';

/** A change in the owner's chance of winning, for one unit of the ability. */
export interface Finding {
  readonly verdict: Verdict;
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** What the designer shows of a study of the abilities. */
export interface Findings {
  readonly games: number;
  readonly seats: number;
  readonly scenario: ScenarioId;
  /** That a seat wins. */
  readonly chance: number;
  readonly abilities: Readonly<Partial<Record<AbilityId, Finding>>>;
}

/** "+1.2", "−0.4", "0.0". */
export function withSign(number: number, digits: number): string {
  const size = Math.abs(number).toFixed(digits);
  if (Number(size) === 0) return size;
  return (number > 0 ? '+' : '−') + size;
}

/** A change in a chance, as wins per 100 games. */
export function inHundred(change: number, digits = 1): string {
  return withSign(100 * change, digits);
}

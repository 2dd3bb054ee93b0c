import type { Modifier } from '../../../../games/republic/pages/model.ts';
import { total } from '../../../../games/republic/pages/model.ts';
import { figure } from '../../../../kernel/words.ts';
import type { Prospect } from '../../shared/odds/Odds.tsx';
import type { Consequence } from './OnTheBoard.tsx';

/** What a roll comes to, in words. */
export interface RollOutcome {
  readonly title: string;
  readonly tone: Prospect['tone'];
  /** How the dice were read. */
  readonly reading: string;
  readonly consequences: readonly Consequence[];
}

export function step(headline: string, ...details: (string | false)[]): Consequence {
  return { headline, details: details.filter((detail) => detail !== false) };
}

export function arithmetic(natural: number, modifiers: readonly Modifier[]): string {
  const added = total(modifiers);
  if (added === 0) return `A roll of ${natural}, with nothing to add.`;
  const reached = figure(natural + added);
  return `A roll of ${natural} ${added < 0 ? '−' : '+'} ${Math.abs(added)} = ${reached}.`;
}

import { InvalidInput } from '../../../kernel/errors.ts';
import { sum } from '../../../kernel/lists.ts';
import { listed, quote } from '../../../kernel/words.ts';
import { ABILITIES, type AbilityId } from '../abilities/catalogue.ts';
import { SCENARIO_IDS } from '../scenarios.ts';
import { amountOf, type Design, type DesignTable, HIGHEST_POPULARITY } from './design.ts';
import { billFor } from './price.ts';
import { problemsOf } from './problems.ts';
import { warningsOf } from './warnings.ts';

/** The figures on his card, with his abilities counted in. */
export interface Ratings {
  military: number;
  oratory: number;
  loyalty: number;
  influence: number;
  popularity: number;
}

export interface DesignReport extends Ratings {
  legal: boolean;
  points: number;
  /** The rules that he breaks. */
  problems: string[];
  /** Choices that are legal but wasted. */
  warnings: string[];
}

export function checkDesign(design: Design, table: DesignTable = {}): DesignReport {
  refuseUnknown(design, table);
  const bill = billFor(design.abilities, table.maxRefund);
  const problems = [...new Set(problemsOf(design, table, bill))];
  const warnings = [...new Set(warningsOf(design, table, bill))];
  return { legal: problems.length === 0, points: bill.points, problems, warnings, ...ratingsOf(design) };
}

export function ratingsOf(design: Design): Ratings {
  const extra = (id: AbilityId) => sum(design.abilities.filter((chosen) => chosen.id === id).map(amountOf));
  return {
    military: design.military + extra('extra-military'),
    oratory: design.oratory + extra('extra-oratory'),
    loyalty: design.loyaltyRoll + extra('extra-loyalty'),
    influence: design.influenceRoll + extra('extra-influence'),
    popularity: Math.min(extra('extra-popularity'), HIGHEST_POPULARITY),
  };
}

/** The types rule most of these out, but the library is also called from JavaScript. */
function refuseUnknown({ abilities }: Design, { scenario, maxRefund }: DesignTable): void {
  for (const { id } of abilities) {
    if (!Object.hasOwn(ABILITIES, id)) throw new InvalidInput(`There is no ability ${quote(id)}.`);
  }
  if (scenario !== undefined && !SCENARIO_IDS.includes(scenario)) {
    throw new InvalidInput(`The scenario is ${listed(SCENARIO_IDS, 'or')}, not ${quote(scenario)}.`);
  }
  if (maxRefund !== undefined && !(typeof maxRefund === 'number' && maxRefund >= 0)) {
    throw new InvalidInput(`The cap on refunds is a number of 0 or more, not ${quote(maxRefund)}.`);
  }
}

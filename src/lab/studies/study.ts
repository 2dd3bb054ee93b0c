import type { ZodType } from 'zod';
import { SCENARIOS } from '../../games/republic/data/scenarios.ts';
import type { Options } from '../../games/republic/model/options.ts';
import { distinct } from '../../kernel/lists.ts';
import { listed } from '../../kernel/words.ts';
import type { Cell } from '../report/csv.ts';
import type { Report } from '../report/report.ts';

export type StudyId = 'abilities' | 'assassination';

/** All that decides how each game of a study goes. */
export interface Settings {
  readonly study: StudyId;
  readonly seed: number;
  readonly seats: number;
  /** By seat. */
  readonly bots: readonly string[];
  readonly options: Options;
}

export interface Findings {
  /** For `--json`, beside the settings. */
  readonly figures: object;
  readonly report: Report;
  /** The rows of two CSV files. */
  readonly estimates: readonly Record<string, Cell>[];
  readonly games: readonly Record<string, Cell>[];
}

/** A question about the Republic. A trial is what is kept of the play on one seed. */
export interface Study<Trial = unknown> {
  readonly trialSchema: ZodType<Trial>;
  /** Why the study cannot be made with the options that were given, or null. */
  faultIn(given: Partial<Options>): string | null;
  play(settings: Settings, seed: string): Trial;
  /** The trials come in the order of their numbers. */
  conclude(settings: Settings, trials: readonly Trial[]): Findings;
}

/** "the Early Republic, with steady bots in 6 seats, from seed 1". */
export function tableOf({ seed, seats, bots, options }: Settings): string {
  const { scenario, advanced, maxRefund, designedStatesmen } = options;
  const terms = [
    `${listed(distinct(bots))} bots in ${seats} seats`,
    ...(advanced.length > 0 ? [`advanced rules (${advanced.join(', ')})`] : []),
    ...(maxRefund === undefined ? [] : [`refunds capped at ${maxRefund}`]),
    ...(designedStatesmen ? [] : ['no designed statesmen']),
  ];
  return `the ${SCENARIOS[scenario].title}, with ${listed(terms)}, from seed ${seed}`;
}

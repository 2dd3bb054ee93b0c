import type { Cause } from '../causes.ts';
import type { SenatorId } from '../parts.ts';
import { count, step } from '../parts.ts';

export interface Types {
  answers: {
    /** `instead` is a priest who is to lose his place. */
    'name-priest': { senator: null } | { senator: SenatorId; instead: SenatorId | null };
    'pontifex-veto': Record<never, never>;
  };
  facts: {
    'priest-changed': { senator: SenatorId; priest: boolean; cause: Cause };
    deposed: { senator: SenatorId; cause: Cause };
    /** His faction could not pay for its Pontifex's omens. */
    defaulted: { senator: SenatorId };
    'pontifex-vetoed': { senator: SenatorId };
  };
  cause: 'deposed' | 'priest' | 'tithe';
  source: never;
}

/** [2.01] */
export const pontifexShapes = {
  types: {} as Types,
  steps: [
    step('elect-pontifex', ['elect'], {}),
    step('offer-priest', ['name'], {}),
    step('tithe', ['roll'], {}),
    step('expiate', ['pay'], { level: count }),
  ],
} as const;

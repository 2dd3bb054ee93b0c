import type { Cause } from '../causes.ts';
import type { SenatorId } from '../parts.ts';
import { seat, senatorIds, step } from '../parts.ts';

export interface Types {
  answers: {
    disband: { veterans: number[] };
    /** The Faction Treasury pays whatever `own` does not. */
    'recall-disbanded': { senator: null } | { senator: SenatorId; legions: number; own: number };
  };
  facts: {
    /** `legions` is negative when he recalls them, or the Senate drafts them. */
    disbanded: { senator: SenatorId; legions: number; cause: Cause };
  };
  cause: 'disbandment' | 'draft' | 'recall-disbanded';
  source: never;
}

/** [2.04] */
export const disbandmentShapes = {
  types: {} as Types,
  steps: [step('disband', ['choose'], { seat }), step('offer-recall', ['list', 'recall'], { senators: senatorIds })],
} as const;

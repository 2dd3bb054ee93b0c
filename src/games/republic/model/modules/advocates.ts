import { z } from 'zod';
import type { SenatorId } from '../parts.ts';
import { senatorId, senatorIds, step } from '../parts.ts';

export interface Types {
  answers: {
    /** With null he defends himself. */
    'name-advocate': { senator: SenatorId | null };
  };
  facts: {
    'advocate-named': { accused: SenatorId; advocate: SenatorId | null };
    /** Votes to acquit, negative to convict. */
    pleaded: { advocate: SenatorId; prosecutor: SenatorId; votes: number };
  };
  cause: 'acquittal' | 'advocate' | 'trial';
  source: 'advocate' | 'prosecutor';
}

/** [2.05] */
export const advocateShapes = {
  types: {} as Types,
  steps: [
    step('find-advocate', ['name', 'consent'], { asked: senatorIds }),
    step('speeches', ['roll'], {}),
    /** `appeal` is the total of a Popular Appeal that ended the trial. */
    step('verdict', ['reward'], {
      advocate: senatorId.nullable(),
      prosecutor: senatorId,
      guilty: z.boolean(),
      appeal: z.int().nullable(),
    }),
  ],
} as const;

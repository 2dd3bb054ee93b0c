import { z } from 'zod';
import type { LawId } from '../../data/cards/ids.ts';
import { LAW_IDS } from '../../data/cards/ids.ts';
import type { SenatorId } from '../parts.ts';
import { seat, senatorIds, step } from '../parts.ts';

export interface Types {
  answers: {
    /** With null the card stays in his hand. */
    'name-sponsors': { sponsor: null } | { sponsor: SenatorId; cosponsor: SenatorId };
  };
  facts: {
    'law-rejected': { law: LawId };
    /** The Senate closed before it could vote. */
    'law-returned': { law: LawId; seat: number };
  };
  cause: never;
  source: never;
}

/** [2.06] */
export const passingLawShapes = {
  types: {} as Types,
  steps: [
    step('sponsor-law', ['name', 'consent', 'play'], {
      seat,
      law: z.enum(LAW_IDS),
      repeal: z.boolean(),
      sponsors: senatorIds,
      /** Those of them who have yet to be asked. */
      consents: senatorIds,
      refused: senatorIds,
    }),
    step('table-law', ['table'], {}),
  ],
} as const;

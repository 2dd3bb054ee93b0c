import { z } from 'zod';
import type { ProvinceId } from '../../data/cards/ids.ts';
import type { Amounts } from '../actions.ts';
import type { Cause } from '../causes.ts';
import type { EnemyId, Militia } from '../parts.ts';
import { enemyId, provinceId, step } from '../parts.ts';

export interface Types {
  answers: {
    /** The governor pays for whatever the local taxes do not. */
    'build-militia': { units: Amounts<keyof Militia> };
    pursue: { attack: boolean };
  };
  facts: {
    /** `at` is a province, or the rebel who has brought them to Italy. */
    'militia-changed': { at: string; armies: number; fleets: number; cause: Cause };
    'province-fell': { province: ProvinceId; war: EnemyId };
    'province-regained': { province: ProvinceId; cause: Cause };
  };
  cause: 'local-taxes' | 'militia' | 'provincial-wars';
  source: 'armies' | 'base-strength' | 'militia' | 'provincial-fleets';
}

/** [2.02] */
export const provincialWarShapes = {
  types: {} as Types,
  steps: [
    step('local-taxes', ['list', 'build'], { provinces: z.array(provinceId) }),
    step('provincial-battles', ['list', 'next'], { wars: z.array(enemyId) }),
    step('provincial-battle', ['ransoms', 'fight', 'pursue'], { province: provinceId, war: enemyId }),
  ],
} as const;

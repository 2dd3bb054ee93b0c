import { z } from 'zod';
import { provinceId, seat, seats, step } from '../state/parts.ts';

export const setupSteps = [
  step('design', ['design', 'numbers'], { designing: seats }),
  step('setup', ['deal', 'leaders', 'deal-provinces', 'governors', 'plays'], {
    queue: seats,
    provinces: z.array(z.strictObject({ seat, province: provinceId })),
  }),
] as const;

import { z } from 'zod';
import { ASSASSINATION_RULES } from '../assassination/rules.ts';
import { SCENARIO_IDS } from '../scenarios.ts';

export const optionsSchema = z.strictObject({
  scenario: z.enum(SCENARIO_IDS).default('early'),
  assassination: z.enum(ASSASSINATION_RULES).default('ides'),
  designedStatesmen: z.boolean().default(true),
  /** The most points that a design's drawbacks give back. */
  maxRefund: z.number().min(0).optional(),
  advanced: z.array(z.string()).max(0, 'no advanced rule can be played yet').default([]),
  /** How much failed business the Senate stands in one step before it must move on. */
  patience: z.int().min(1).max(1000).default(30),
});

export type Options = z.infer<typeof optionsSchema>;

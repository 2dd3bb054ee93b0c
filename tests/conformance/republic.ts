import { expect } from 'vitest';
import * as ides from '../../src/index.ts';
import { startAt, tableFor } from './head-starts.js';
import { checkEvents, redeal } from './republic-secrets.ts';

export const republicProfile = {
  games: 16,
  mostActions: 10_000,
  stride: 12,
  bots: ['random', 'steady'],
  start: (seed, dice) => startAt(ides, ides.republic, tableFor(seed), dice),
  checkInvariants: (state) => expect(ides.brokenInvariant(state)).toBeNull(),
  redeal,
  checkEvents,
};

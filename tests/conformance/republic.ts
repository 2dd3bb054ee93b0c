import { expect } from 'vitest';
import * as ides from '../../src/index.ts';
import { range } from '../../src/kernel/lists.ts';
import { startAt, TABLES } from './head-starts.js';
import { checkEvents, redeal } from './republic-secrets.ts';

/** By seed: a family of rules, and the number of one of its tables. */
const GAMES = Object.entries({ basic: 16, advanced: 9, neutrals: 8 }).flatMap(([rules, games]) =>
  range(games).map((number) => [rules, number]),
);

export const republicProfile = {
  games: GAMES.length,
  mostActions: 10_000,
  stride: 12,
  bots: ['random', 'steady'],
  start(seed, dice) {
    const [rules, number] = GAMES[seed];
    return startAt(ides, ides.republic, TABLES[rules](number, ides.seededDice(`table ${number}`)), dice);
  },
  checkInvariants: (state) => expect(ides.brokenInvariant(state)).toBeNull(),
  redeal,
  checkEvents,
};

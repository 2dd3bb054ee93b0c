import { z } from 'zod';
import { count, enemyId, seat, seats, senatorId, step } from '../state/parts.ts';

export const PERSUASION_CARDS = ['seduction', 'blackmail'] as const;
export type PersuasionCard = (typeof PERSUASION_CARDS)[number];

export const forumSteps = [
  step('forum', ['ransoms', 'clear', 'initiatives', 'order', 'end'], { queue: seats, initiative: count }),
  step('auction', ['bid', 'award'], { queue: seats, bid: count, bidder: senatorId.nullable() }),
  step('initiative', ['draw', 'persuade', 'knights', 'games', 'leader'], { seat }),
  step('persuasion', ['round', 'counter', 'raise', 'roll'], {
    persuader: senatorId,
    target: senatorId,
    card: z.enum(PERSUASION_CARDS).nullable(),
    bribes: count,
    counterBribes: count,
    queue: seats,
  }),
  step('conspiracy', ['name'], {}),
  step('enemy-leader-dies', ['pick', 'peace'], { wars: z.array(enemyId) }),
  step('peace', ['ransoms', 'make'], { war: enemyId, cause: z.enum(['enemy-leader-dies', 'new-alliance']) }),
  step('refuge', ['host'], { war: enemyId }),
  step('pretender', ['rise'], { war: enemyId }),
  /** The HRAO chooses which of Rome's units go. */
  step('lose-units', ['choose'], { units: count, fleetsOnly: z.boolean(), cause: z.string() }),
] as const;

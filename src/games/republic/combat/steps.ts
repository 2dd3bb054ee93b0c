import { z } from 'zod';
import { enemyId, seat, seats, senatorId, senatorIds, step } from '../state/parts.ts';

export const combatSteps = [
  step('combat', ['open', 'sort', 'wars', 'provinces', 'coup', 'unprosecuted', 'count'], { wars: z.array(enemyId) }),
  step('gabinian-law', ['list', 'buy'], { commanders: senatorIds }),
  step('rhodes-watches', ['note'], {}),
  step('rhodes-leaves', ['leave'], {}),
  step('campaign', ['propose', 'rank', 'attack'], {
    war: enemyId,
    commanders: senatorIds,
    proposals: z.array(z.strictObject({ seat, order: senatorIds })),
  }),
  step('attack', ['eve', 'fight', 'press-on'], { commander: senatorId, war: enemyId }),
  step('eve-of-battle', ['ransoms', 'veterans', 'cards'], { commander: senatorId, war: enemyId, queue: seats }),
  step('after-civil-war', ['cards'], {}),
  step('proscription', ['accept'], {}),
  step('end-game', ['muster', 'choose', 'eve', 'fight'], {
    way: z.enum(['coup', 'collapse']),
    seat,
    war: enemyId.nullable(),
  }),
] as const;

import { z } from 'zod';
import { count, provinceId, seats, senatorId, senatorIds, step } from '../state/parts.ts';

export const revenueSteps = [
  step(
    'revenue',
    ['open', 'list', 'income', 'upkeep', 'redistribution', 'provinces', 'contributions', 'debits', 'paid', 'terms'],
    { queue: seats },
  ),
  step('barbarian-raids', ['list', 'raid'], { provinces: z.array(provinceId) }),
  step('internal-disorder', ['list', 'roll'], { provinces: z.array(provinceId) }),
  step('bad-spoils', ['cover'], { senator: senatorId, province: provinceId, loss: count }),
  step('rebel-upkeep', ['release', 'pay'], {}),
  step('released-legions', ['keep'], {}),
  step('redistribution', ['share', 'close', 'bodyguards'], { undone: seats, guarded: senatorIds }),
  /** `passes` counts the factions in a row that have given nothing. */
  step('contributions', ['give', 'close'], { order: seats, passes: count, givers: senatorIds, largest: count }),
  step('allied-enthusiasm', ['pay'], {}),
] as const;

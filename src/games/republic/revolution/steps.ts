import { z } from 'zod';
import { count, seats, senatorId, senatorIds, step } from '../state/parts.ts';

export const revolutionSteps = [
  step('revolution', ['open', 'trade', 'play', 'list', 'discard', 'declare', 'end'], { queue: seats }),
  step('peddle', ['pick'], { senator: senatorId, ability: z.string() }),
  step('transfer', ['pick'], { senator: senatorId, ability: z.string() }),
  step('trading', ['trade'], { undone: seats }),
  step('play-cards', ['play', 'onward'], { queue: seats }),
  step('declarations', ['choose', 'others', 'onward', 'join'], {
    /** The factions that have yet to be heard, the present one first. */
    queue: seats,
    /** The strongest to have declared so far. */
    declarer: senatorId.nullable(),
    claim: count,
    /** The governors who declared with him. */
    named: senatorIds,
    /** Victors whose Master of Horse would not lend. */
    refused: senatorIds,
    /** Victors who have disbanded legions, and so stay loyal [2.04.2]. */
    homebound: senatorIds,
  }),
  step('test-legions', ['borrow', 'roll', 'declare'], {
    victor: senatorId,
    /** The units to be bribed. */
    legions: count,
    veterans: z.array(count),
    fleets: count,
    /** The part of the bribes that the Master of Horse is to pay. */
    borrowed: count,
  }),
] as const;

import { z } from 'zod';
import { count, enemyId, provinceId, seat, seats, senatorId, senatorIds, step } from './parts.ts';
import { ability } from './senator.ts';

export const setupSteps = [
  step('design', ['design', 'numbers'], { designing: seats }),
  step('setup', ['deal', 'leaders', 'deal-provinces', 'governors', 'plays'], {
    queue: seats,
    provinces: z.array(z.strictObject({ seat, province: provinceId })),
  }),
] as const;

export const mortalitySteps = [
  step('empty-faction', ['choose'], { seat }),
  step('last-ransom', ['offer'], { captives: senatorIds }),
] as const;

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
  step('lose-units', ['choose'], {
    units: count,
    fleetsOnly: z.boolean(),
    cause: z.enum(['bankruptcy', 'rhodian-alliance', 'storm-at-sea']),
  }),
] as const;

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

export const revolutionSteps = [
  step('revolution', ['open', 'trade', 'play', 'list', 'discard', 'declare', 'end'], { queue: seats }),
  step('peddle', ['pick'], { senator: senatorId, ability: ability.shape.id }),
  step('transfer', ['pick'], { senator: senatorId, ability: ability.shape.id }),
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

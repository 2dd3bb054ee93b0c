import { z } from 'zod';
import {
  bequestId,
  concessionId,
  count,
  enemyId,
  force,
  landBillType,
  provinceId,
  senatorId,
  senatorIds,
} from './parts.ts';
import { bill, ground } from './session.ts';

const move = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({ move: z.literal(kind), ...shape });

/** One item of a motion about troops. */
const movement = z.discriminatedUnion('move', [
  move('dispatch', { commander: senatorId, target: z.union([enemyId, bequestId]), force }),
  move('replace', { proconsul: senatorId, commander: senatorId, force }),
  move('reinforce', { proconsul: senatorId, force }),
  move('recall', { proconsul: senatorId }),
  move('withdraw', { proconsul: senatorId, force }),
  move('withdraw-leaderless', { war: enemyId, force }),
  move('garrison', { province: provinceId, force }),
  move('withdraw-garrison', { province: provinceId, force }),
]);
export type Movement = z.infer<typeof movement>;

const of = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({ kind: z.literal(kind), ...shape });

/** Whatever can be on the floor: a motion, or a prosecution. */
export const business = z.discriminatedUnion('kind', [
  /** There are fewer than two only when Rome has nobody else. */
  of('consuls', { nominees: senatorIds }),
  of('dictator', { nominee: senatorId }),
  of('censor', { nominee: senatorId.nullable() }),
  of('consul-for-life', { nominee: senatorId }),
  of('prosecution', { accused: senatorId, prosecutor: senatorId, major: z.boolean(), ground }),
  /** The trial of a caught assassin's leader. `popularity` is the victim's. */
  of('special-prosecution', { accused: senatorId, popularity: z.int() }),
  of('governors', { items: z.array(z.strictObject({ province: provinceId, nominee: senatorId })) }),
  of('concessions', { items: z.array(z.strictObject({ concession: concessionId, nominee: senatorId })) }),
  of('land-bill', { bill: landBillType, sponsor: senatorId, cosponsor: senatorId }),
  of('repeal', { bill: landBillType, sponsor: senatorId }),
  of('raise', { legions: count, fleets: count }),
  of('scrap', { force }),
  of('troops', { items: z.array(movement) }),
  of('refuse-rhodes', {}),
  of('pontifex', { nominee: senatorId.nullable() }),
  of('depose', { pontifex: senatorId }),
  /** A levy that takes the `legions` left in the pool, and then disbanded ones by their patrons. */
  of('draft', { legions: count, fleets: count, drafted: z.record(senatorId, count) }),
  of('law', bill.shape),
]);
export type Business = z.infer<typeof business>;
export type BusinessKind = Business['kind'];
export type BusinessOf<Kind extends BusinessKind> = Extract<Business, { kind: Kind }>;

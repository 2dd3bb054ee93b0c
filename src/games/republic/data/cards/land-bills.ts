import { frozen } from '../../../../kernel/json.ts';

export const LAND_BILL_TYPES = [1, 2, 3] as const;
export type LandBillType = (typeof LAND_BILL_TYPES)[number];

/** The figures of [1.09.62]. Repealing a bill turns each change in Popularity and Unrest round. */
export interface LandBill {
  readonly mostInForce: number;
  readonly cost: number;
  /** Paid for once and then gone, and so never repealed. */
  readonly once: boolean;
  readonly unrest: number;
  readonly sponsor: number;
  readonly cosponsor: number;
  /** What a senator loses by voting against the bill, or for its repeal. */
  readonly opponent: number;
}

export const LAND_BILLS: Readonly<Record<LandBillType, LandBill>> = frozen({
  1: { mostInForce: 1, cost: 20, once: true, unrest: 1, sponsor: 2, cosponsor: 1, opponent: 1 },
  2: { mostInForce: 2, cost: 5, once: false, unrest: 2, sponsor: 2, cosponsor: 1, opponent: 1 },
  3: { mostInForce: 3, cost: 10, once: false, unrest: 3, sponsor: 4, cosponsor: 2, opponent: 2 },
});

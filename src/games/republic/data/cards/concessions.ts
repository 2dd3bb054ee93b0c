import { byId, type Era } from './card.ts';
import type { ConcessionId, LeaderId, WarId } from './ids.ts';

export interface PrintedConcession {
  readonly id: ConcessionId;
  readonly name: string;
  readonly era: Era;
  readonly income: number;
  readonly per: 'turn' | 'legion-raised' | 'fleet-raised';
  readonly destroyedBy: readonly (WarId | LeaderId | 'natural-disaster')[];
  /** The faces of the die that destroy it, where a die is rolled. */
  readonly destroyedOn?: readonly number[];
  /** Its holder may gouge in a drought. */
  readonly grain?: boolean;
  readonly needsLandBill?: boolean;
}

const USUAL = { era: 'early', per: 'turn' } as const;

// biome-ignore format: a table of figures
export const CONCESSIONS = byId<PrintedConcession, keyof typeof USUAL>({
  armaments: {
    name: 'Armaments', income: 2, per: 'legion-raised',
    destroyedBy: ['natural-disaster'], destroyedOn: [5],
  },
  'ship-building': {
    name: 'Ship Building', income: 3, per: 'fleet-raised',
    destroyedBy: ['natural-disaster'], destroyedOn: [6],
  },
  'egyptian-grain': { name: 'Egyptian Grain', income: 5, destroyedBy: ['alexandrine'], grain: true },
  'sicilian-grain': {
    name: 'Sicilian Grain', income: 4,
    destroyedBy: ['sicilian-slave-revolt-1', 'sicilian-slave-revolt-2'], grain: true,
  },
  'harbor-fees': { name: 'Harbor Fees', income: 3, destroyedBy: ['natural-disaster'], destroyedOn: [3, 4] },
  mining: { name: 'Mining', income: 3, destroyedBy: ['natural-disaster'], destroyedOn: [1, 2] },
  'land-commissioner': { name: 'Land Commissioner', income: 3, destroyedBy: [], needsLandBill: true },
  'tax-farmer-1': {
    name: 'Tax Farmer 1', income: 2,
    destroyedBy: ['punic-2', 'hannibal', 'gladiator-revolt', 'spartacus'], destroyedOn: [1],
  },
  'tax-farmer-2': {
    name: 'Tax Farmer 2', income: 2,
    destroyedBy: ['punic-2', 'hannibal', 'gladiator-revolt', 'spartacus'], destroyedOn: [2],
  },
  'tax-farmer-3': {
    name: 'Tax Farmer 3', income: 2,
    destroyedBy: ['punic-2', 'hannibal', 'gladiator-revolt', 'spartacus'], destroyedOn: [3],
  },
  'tax-farmer-4': {
    name: 'Tax Farmer 4', income: 2,
    destroyedBy: ['punic-2', 'hannibal', 'gladiator-revolt', 'spartacus'], destroyedOn: [4],
  },
  'tax-farmer-5': {
    name: 'Tax Farmer 5', income: 2,
    destroyedBy: ['punic-2', 'hannibal', 'gladiator-revolt', 'spartacus'], destroyedOn: [5],
  },
  'tax-farmer-6': {
    name: 'Tax Farmer 6', income: 2,
    destroyedBy: ['punic-2', 'hannibal', 'gladiator-revolt', 'spartacus'], destroyedOn: [6],
  },
}, USUAL);

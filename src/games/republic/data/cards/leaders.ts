import { byId, type Era } from './card.ts';
import type { LeaderId, WarId } from './ids.ts';

export interface PrintedLeader {
  readonly id: LeaderId;
  readonly name: string;
  readonly era: Era;
  /** Added to each of `wars`. */
  readonly strength: number;
  readonly disaster: readonly number[];
  readonly standoff: readonly number[];
  readonly wars: readonly WarId[];
  readonly destroysTaxFarmerWith?: WarId;
  readonly onlyIfWarProvincesExist?: boolean;
  /** What the commander gets if the card is played for him. Such a leader is held in a hand. */
  readonly asAlly?: Readonly<{ military: number; talents: number; popularity: number }>;
}

// biome-ignore format: a table of figures
export const LEADERS = byId<PrintedLeader>({
  hamilcar: {
    name: 'Hamilcar', era: 'early', strength: 3, disaster: [8], standoff: [12],
    wars: ['punic-1', 'punic-2', 'punic-3'],
  },
  hannibal: {
    name: 'Hannibal', era: 'early', strength: 7, disaster: [9], standoff: [16],
    wars: ['punic-1', 'punic-2', 'punic-3'], destroysTaxFarmerWith: 'punic-2',
  },
  'antiochus-iii': {
    name: 'Antiochus III', era: 'early', strength: 5, disaster: [14], standoff: [17],
    wars: ['syrian'],
  },
  'philip-v': {
    name: 'Philip V', era: 'early', strength: 6, disaster: [15], standoff: [14],
    wars: ['macedonian-1', 'macedonian-2', 'macedonian-3', 'macedonian-4'],
  },
  viriathus: {
    name: 'Viriathus', era: 'middle', strength: 5, disaster: [15], standoff: [12],
    wars: ['lusitanian', 'numantine', 'sertorian-revolt'], onlyIfWarProvincesExist: true,
  },
  spartacus: {
    name: 'Spartacus', era: 'late', strength: 5, disaster: [11], standoff: [14],
    wars: ['sicilian-slave-revolt-1', 'sicilian-slave-revolt-2', 'gladiator-revolt'],
    destroysTaxFarmerWith: 'gladiator-revolt',
  },
  'mithridates-vi': {
    name: 'Mithridates VI', era: 'late', strength: 4, disaster: [12], standoff: [15],
    wars: ['mithridatic-1', 'mithridatic-2', 'mithridatic-3'],
  },
  vercingetorix: {
    name: 'Vercingetorix', era: 'late', strength: 6, disaster: [14], standoff: [18],
    wars: ['gallic-1', 'gallic-2', 'gallic-3'],
  },
  'cleopatra-vii': {
    name: 'Cleopatra VII', era: 'late', strength: 3, disaster: [16], standoff: [15],
    wars: ['alexandrine'], asAlly: { military: 3, talents: 50, popularity: -5 },
  },
}, {});

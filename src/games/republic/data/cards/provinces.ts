import { byId, type DiceFormula } from './card.ts';
import type { OtherId, ProvinceId, WarId } from './ids.ts';

export interface PrintedProvince {
  readonly id: ProvinceId;
  readonly name: string;
  readonly frontier: boolean;
  /** A war's `createsOn` says whether one of these is enough. */
  readonly createdBy: readonly (WarId | OtherId)[];
  /** As printed. Where it disagrees with a war's `attacks`, the war is right. */
  readonly defends: readonly WarId[];
  readonly undeveloped: ProvinceSide;
  readonly developed: ProvinceSide;
}

export interface ProvinceSide {
  readonly spoils: DiceFormula;
  readonly stateIncome: DiceFormula;
  readonly localTaxes: number;
  readonly landStrength: number;
  readonly navalStrength: number;
  readonly maxArmies: number;
  readonly maxFleets: number;
}

const USUAL = { frontier: false } as const;

// biome-ignore format: a table of figures
export const PROVINCES = byId<PrintedProvince, keyof typeof USUAL>({
  sicilia: {
    name: 'Sicilia', createdBy: ['punic-1'],
    defends: ['sicilian-slave-revolt-1', 'sicilian-slave-revolt-2'],
    undeveloped: { spoils: '1d6', stateIncome: '2d6-2', localTaxes: 30,
      landStrength: 2, navalStrength: 0, maxArmies: 10, maxFleets: 5 },
    developed: { spoils: '1d6+4', stateIncome: '1d6+2', localTaxes: 40,
      landStrength: 2, navalStrength: 0, maxArmies: 10, maxFleets: 5 },
  },
  'sardinia-et-corsica': {
    name: 'Sardinia et Corsica', createdBy: ['punic-1'],
    defends: ['cilician-pirates-1'],
    undeveloped: { spoils: '1d6-5', stateIncome: '-1d6-1', localTaxes: 5,
      landStrength: 0, navalStrength: 0, maxArmies: 0, maxFleets: 3 },
    developed: { spoils: '1d6-1', stateIncome: '-1d6+1', localTaxes: 10,
      landStrength: 1, navalStrength: 0, maxArmies: 1, maxFleets: 5 },
  },
  'hispania-citerior': {
    name: 'Hispania Citerior', frontier: true, createdBy: ['punic-2'],
    defends: ['lusitanian', 'numantine', 'sertorian-revolt'],
    undeveloped: { spoils: '1d6-2', stateIncome: '-1d6+1', localTaxes: 10,
      landStrength: 1, navalStrength: 0, maxArmies: 5, maxFleets: 0 },
    developed: { spoils: '1d6+2', stateIncome: '1d6+1', localTaxes: 15,
      landStrength: 2, navalStrength: 0, maxArmies: 10, maxFleets: 0 },
  },
  'hispania-ulterior': {
    name: 'Hispania Ulterior', frontier: true, createdBy: ['punic-2'],
    defends: ['lusitanian', 'sertorian-revolt'],
    undeveloped: { spoils: '1d6-3', stateIncome: '-1d6-1', localTaxes: 10,
      landStrength: 2, navalStrength: 0, maxArmies: 5, maxFleets: 0 },
    developed: { spoils: '1d6+1', stateIncome: '1d6-1', localTaxes: 20,
      landStrength: 4, navalStrength: 0, maxArmies: 10, maxFleets: 0 },
  },
  illyricum: {
    name: 'Illyricum', frontier: true, createdBy: ['illyrian-1', 'illyrian-2'],
    defends: ['macedonian-1', 'macedonian-2', 'macedonian-3', 'macedonian-4', 'germanic-migrations'],
    undeveloped: { spoils: '1d6-3', stateIncome: '-1d6-1', localTaxes: 5,
      landStrength: 2, navalStrength: 0, maxArmies: 5, maxFleets: 0 },
    developed: { spoils: '1d6', stateIncome: '1d6', localTaxes: 15,
      landStrength: 4, navalStrength: 0, maxArmies: 10, maxFleets: 0 },
  },
  'gallia-cisalpina': {
    name: 'Gallia Cisalpina', frontier: true, createdBy: ['gallic-1'],
    defends: ['gallic-1', 'gallic-2', 'gallic-3', 'germanic-migrations', 'punic-2'],
    undeveloped: { spoils: '1d6-1', stateIncome: '1d6-1', localTaxes: 15,
      landStrength: 1, navalStrength: 0, maxArmies: 5, maxFleets: 0 },
    developed: { spoils: '1d6+3', stateIncome: '2d6-1', localTaxes: 20,
      landStrength: 2, navalStrength: 0, maxArmies: 10, maxFleets: 0 },
  },
  macedonia: {
    name: 'Macedonia', frontier: true, createdBy: ['macedonian-4'],
    defends: ['macedonian-1', 'macedonian-2', 'macedonian-3', 'macedonian-4', 'illyrian-1', 'illyrian-2', 'syrian', 'mithridatic-1'],
    undeveloped: { spoils: '1d6+1', stateIncome: '2d6-2', localTaxes: 30,
      landStrength: 5, navalStrength: 5, maxArmies: 10, maxFleets: 10 },
    developed: { spoils: '2d6-1', stateIncome: '2d6+2', localTaxes: 40,
      landStrength: 5, navalStrength: 5, maxArmies: 10, maxFleets: 10 },
  },
  africa: {
    name: 'Africa', createdBy: ['punic-3'],
    defends: ['jugurthine'],
    undeveloped: { spoils: '1d6-1', stateIncome: '2d6-4', localTaxes: 20,
      landStrength: 3, navalStrength: 5, maxArmies: 5, maxFleets: 3 },
    developed: { spoils: '1d6+3', stateIncome: '1d6+1', localTaxes: 30,
      landStrength: 4, navalStrength: 5, maxArmies: 10, maxFleets: 5 },
  },
  'gallia-narbonensis': {
    name: 'Gallia Narbonensis', createdBy: ['germanic-migrations'],
    defends: ['gallic-1', 'gallic-2', 'gallic-3', 'punic-2'],
    undeveloped: { spoils: '1d6-3', stateIncome: '1d6-3', localTaxes: 10,
      landStrength: 1, navalStrength: 0, maxArmies: 5, maxFleets: 0 },
    developed: { spoils: '1d6+1', stateIncome: '1d6+1', localTaxes: 20,
      landStrength: 2, navalStrength: 0, maxArmies: 10, maxFleets: 0 },
  },
  'cilicia-et-cyprus': {
    name: 'Cilicia et Cyprus', createdBy: ['cilician-pirates-1'],
    defends: ['parthian', 'cilician-pirates-2'],
    undeveloped: { spoils: '1d6-4', stateIncome: '-1d6', localTaxes: 10,
      landStrength: 2, navalStrength: 5, maxArmies: 0, maxFleets: 3 },
    developed: { spoils: '1d6', stateIncome: '-1d6+3', localTaxes: 20,
      landStrength: 3, navalStrength: 5, maxArmies: 1, maxFleets: 5 },
  },
  asia: {
    name: 'Asia', createdBy: ['pergamene-bequest'],
    defends: ['mithridatic-1', 'mithridatic-2', 'mithridatic-3', 'parthian', 'syrian'],
    undeveloped: { spoils: '1d6+2', stateIncome: '2d6-3', localTaxes: 35,
      landStrength: 6, navalStrength: 5, maxArmies: 10, maxFleets: 10 },
    developed: { spoils: '1d6+6', stateIncome: '2d6+3', localTaxes: 50,
      landStrength: 6, navalStrength: 5, maxArmies: 10, maxFleets: 10 },
  },
  syria: {
    name: 'Syria', createdBy: ['mithridatic-3'],
    defends: ['parthian', 'mithridatic-1', 'mithridatic-2', 'mithridatic-3'],
    undeveloped: { spoils: '1d6-1', stateIncome: '1d6', localTaxes: 20,
      landStrength: 4, navalStrength: 5, maxArmies: 10, maxFleets: 10 },
    developed: { spoils: '1d6+3', stateIncome: '1d6', localTaxes: 30,
      landStrength: 4, navalStrength: 5, maxArmies: 10, maxFleets: 10 },
  },
  bithynia: {
    name: 'Bithynia', createdBy: ['bithynian-bequest', 'mithridatic-3'],
    defends: ['mithridatic-1', 'mithridatic-2', 'mithridatic-3', 'parthian', 'syrian', 'cilician-pirates-1'],
    undeveloped: { spoils: '1d6-4', stateIncome: '1d6-2', localTaxes: 10,
      landStrength: 2, navalStrength: 5, maxArmies: 1, maxFleets: 3 },
    developed: { spoils: '1d6+2', stateIncome: '1d6+2', localTaxes: 30,
      landStrength: 4, navalStrength: 5, maxArmies: 10, maxFleets: 5 },
  },
  'gallia-transalpina': {
    name: 'Gallia Transalpina', frontier: true, createdBy: ['gallic-2', 'gallic-3'],
    defends: ['gallic-1', 'gallic-2', 'gallic-3', 'germanic-migrations'],
    undeveloped: { spoils: '1d6-4', stateIncome: '1d6-5', localTaxes: 10,
      landStrength: 3, navalStrength: 0, maxArmies: 5, maxFleets: 0 },
    developed: { spoils: '1d6', stateIncome: '1d6+1', localTaxes: 20,
      landStrength: 6, navalStrength: 0, maxArmies: 10, maxFleets: 0 },
  },
  'creta-et-cyrenaica': {
    name: 'Creta et Cyrenaica', frontier: true, createdBy: ['ptolemy-apion-bequest', 'cilician-pirates-2'],
    defends: ['cilician-pirates-2'],
    undeveloped: { spoils: '1d6-1', stateIncome: '1d6-2', localTaxes: 15,
      landStrength: 1, navalStrength: 5, maxArmies: 5, maxFleets: 5 },
    developed: { spoils: '1d6+1', stateIncome: '1d6+2', localTaxes: 20,
      landStrength: 2, navalStrength: 5, maxArmies: 10, maxFleets: 5 },
  },
}, USUAL);

import { byId, type Era } from './card.ts';
import type { ConcessionId, ProvinceId, SeriesId, WarId } from './ids.ts';

export interface PrintedWar {
  readonly id: WarId;
  readonly name: string;
  readonly era: Era;
  readonly yearsBC: readonly [first: number, last: number];
  readonly series: SeriesId | null;
  /** Its place in its series, from 1. */
  readonly order: number | null;
  readonly landStrength: number;
  readonly fleetSupport: number;
  /** 0 when there is no naval battle to win first. */
  readonly fleetStrength: number;
  readonly disaster: readonly number[];
  readonly standoff: readonly number[];
  readonly spoils: number;
  /** A conditional war sleeps until every one of `needsProvinces` exists. */
  readonly starts: 'active' | 'inactive' | 'conditional';
  readonly needsProvinces?: readonly ProvinceId[];
  /** Counts whether or not the war is active. */
  readonly drought: boolean;
  /** A revolt pays no spoils. */
  readonly revolt: boolean;
  readonly revoltIfProvince: ProvinceId | null;
  /** In the order that it attacks them. */
  readonly attacks: readonly ProvinceId[];
  readonly creates: readonly ProvinceId[];
  readonly createsOn?: 'victory' | 'series-defeated' | 'attacked';
  readonly develops?: ProvinceId;
  readonly destroysTaxFarmer?: boolean;
  readonly destroysConcession?: ConcessionId;
  readonly activatesSeriesWars?: boolean;
}

/** Matching wars, earliest first. */
export interface Series {
  readonly id: SeriesId;
  readonly name: string;
  readonly wars: readonly WarId[];
}

// biome-ignore format: a table of figures
export const SERIES = byId<Series>({
  punic: { name: 'Punic Wars', wars: ['punic-1', 'punic-2', 'punic-3'] },
  illyrian: { name: 'Illyrian Wars', wars: ['illyrian-1', 'illyrian-2'] },
  gallic: { name: 'Gallic Wars', wars: ['gallic-1', 'gallic-2', 'gallic-3'] },
  macedonian: { name: 'Macedonian Wars', wars: ['macedonian-1', 'macedonian-2', 'macedonian-3', 'macedonian-4'] },
  'cilician-pirates': { name: 'Cilician Pirates', wars: ['cilician-pirates-1', 'cilician-pirates-2'] },
  'spanish-revolts': { name: 'Spanish Revolts', wars: ['lusitanian', 'numantine', 'sertorian-revolt'] },
  'slave-revolts': {
    name: 'Slave Revolts', wars: ['sicilian-slave-revolt-1', 'sicilian-slave-revolt-2', 'gladiator-revolt'],
  },
  mithridatic: { name: 'Mithridatic Wars', wars: ['mithridatic-1', 'mithridatic-2', 'mithridatic-3'] },
}, {});

const USUAL = {
  series: null,
  order: null,
  fleetSupport: 0,
  fleetStrength: 0,
  drought: false,
  revolt: false,
  revoltIfProvince: null,
  attacks: [],
  creates: [],
} as const;

// biome-ignore format: a table of figures
export const WARS = byId<PrintedWar, keyof typeof USUAL>({
  'punic-1': {
    name: '1st Punic War', era: 'early', yearsBC: [264, 241], series: 'punic', order: 1,
    landStrength: 10, fleetSupport: 5, fleetStrength: 10, disaster: [13], standoff: [11, 14], spoils: 35,
    starts: 'inactive', creates: ['sicilia', 'sardinia-et-corsica'], createsOn: 'victory',
  },
  'punic-2': {
    name: '2nd Punic War', era: 'early', yearsBC: [218, 201], series: 'punic', order: 2,
    landStrength: 15, fleetSupport: 5, disaster: [10], standoff: [11, 15], spoils: 25, starts: 'active',
    attacks: ['gallia-cisalpina', 'gallia-narbonensis'], creates: ['hispania-citerior', 'hispania-ulterior'],
    createsOn: 'victory', destroysTaxFarmer: true,
  },
  'illyrian-1': {
    name: '1st Illyrian War', era: 'early', yearsBC: [229, 228], series: 'illyrian', order: 1,
    landStrength: 5, fleetSupport: 3, disaster: [5], standoff: [17], spoils: 10, starts: 'inactive', drought: true,
    attacks: ['macedonia'], creates: ['illyricum'], createsOn: 'series-defeated',
  },
  'illyrian-2': {
    name: '2nd Illyrian War', era: 'early', yearsBC: [220, 219], series: 'illyrian', order: 2,
    landStrength: 4, fleetSupport: 2, disaster: [5], standoff: [17], spoils: 10, starts: 'active',
    attacks: ['macedonia'], creates: ['illyricum'], createsOn: 'series-defeated',
  },
  'gallic-1': {
    name: '1st Gallic War', era: 'early', yearsBC: [225, 222], series: 'gallic', order: 1,
    landStrength: 10, disaster: [13], standoff: [15], spoils: 20, starts: 'active',
    attacks: ['gallia-cisalpina', 'gallia-narbonensis', 'gallia-transalpina'], creates: ['gallia-cisalpina'],
    createsOn: 'victory',
  },
  'macedonian-1': {
    name: '1st Macedonian War', era: 'early', yearsBC: [215, 205], series: 'macedonian', order: 1,
    landStrength: 12, fleetSupport: 10, disaster: [12], standoff: [11, 18], spoils: 25, starts: 'active',
    revoltIfProvince: 'macedonia', attacks: ['illyricum', 'macedonia'],
  },
  'macedonian-2': {
    name: '2nd Macedonian War', era: 'early', yearsBC: [200, 196], series: 'macedonian', order: 2,
    landStrength: 10, fleetSupport: 5, disaster: [13], standoff: [14], spoils: 45, starts: 'inactive',
    revoltIfProvince: 'macedonia', attacks: ['illyricum', 'macedonia'],
  },
  syrian: {
    name: 'Syrian War', era: 'early', yearsBC: [192, 189],
    landStrength: 6, fleetSupport: 2, disaster: [16], standoff: [15], spoils: 45, starts: 'active',
    revoltIfProvince: 'syria', attacks: ['bithynia', 'macedonia', 'asia'],
  },
  'macedonian-3': {
    name: '3rd Macedonian War', era: 'middle', yearsBC: [171, 167], series: 'macedonian', order: 3,
    landStrength: 8, fleetSupport: 5, disaster: [8], standoff: [14], spoils: 35, starts: 'active',
    revoltIfProvince: 'macedonia', attacks: ['illyricum', 'macedonia'],
  },
  'macedonian-4': {
    name: '4th Macedonian War', era: 'middle', yearsBC: [149, 148], series: 'macedonian', order: 4,
    landStrength: 5, fleetSupport: 1, disaster: [5], standoff: [17], spoils: 30, starts: 'active',
    attacks: ['illyricum'], creates: ['macedonia'], createsOn: 'victory',
  },
  jugurthine: {
    name: 'Jugurthine War', era: 'middle', yearsBC: [111, 105],
    landStrength: 8, fleetSupport: 2, disaster: [14], standoff: [13], spoils: 25, starts: 'active', attacks: ['africa'],
  },
  'punic-3': {
    name: '3rd Punic War', era: 'middle', yearsBC: [149, 146], series: 'punic', order: 3,
    landStrength: 7, fleetSupport: 1, disaster: [7], standoff: [15], spoils: 20, starts: 'active', creates: ['africa'],
    createsOn: 'victory',
  },
  'germanic-migrations': {
    name: 'Germanic Migrations', era: 'middle', yearsBC: [113, 101],
    landStrength: 15, disaster: [10], standoff: [11], spoils: 15, starts: 'active',
    attacks: ['gallia-cisalpina', 'illyricum', 'gallia-transalpina'], creates: ['gallia-narbonensis'],
    createsOn: 'attacked',
  },
  'cilician-pirates-1': {
    name: '1st Cilician Pirates', era: 'middle', yearsBC: [104, 101], series: 'cilician-pirates', order: 1,
    landStrength: 3, fleetSupport: 2, fleetStrength: 8, disaster: [18], standoff: [15], spoils: 10, starts: 'inactive',
    drought: true, attacks: ['sardinia-et-corsica', 'bithynia'], creates: ['cilicia-et-cyprus'], createsOn: 'victory',
  },
  lusitanian: {
    name: 'Lusitanian War', era: 'middle', yearsBC: [154, 138], series: 'spanish-revolts', order: 1,
    landStrength: 6, fleetSupport: 2, disaster: [6], standoff: [11, 16], spoils: 0, starts: 'conditional',
    needsProvinces: ['hispania-citerior', 'hispania-ulterior'], revolt: true,
    attacks: ['hispania-citerior', 'hispania-ulterior'],
  },
  numantine: {
    name: 'Numantine War', era: 'middle', yearsBC: [143, 133], series: 'spanish-revolts', order: 2,
    landStrength: 8, fleetSupport: 2, disaster: [14], standoff: [11, 18], spoils: 0, starts: 'conditional',
    needsProvinces: ['hispania-citerior'], revolt: true, attacks: ['hispania-citerior'],
  },
  'sicilian-slave-revolt-1': {
    name: '1st Sicilian Slave Revolt', era: 'middle', yearsBC: [135, 132], series: 'slave-revolts', order: 1,
    landStrength: 4, disaster: [17], standoff: [15], spoils: 0, starts: 'conditional', needsProvinces: ['sicilia'],
    drought: true, revolt: true, attacks: ['sicilia'], destroysConcession: 'sicilian-grain',
  },
  'sicilian-slave-revolt-2': {
    name: '2nd Sicilian Slave Revolt', era: 'middle', yearsBC: [103, 99], series: 'slave-revolts', order: 2,
    landStrength: 7, fleetSupport: 1, disaster: [7], standoff: [15], spoils: 0, starts: 'conditional',
    needsProvinces: ['sicilia'], drought: true, revolt: true, attacks: ['sicilia'],
    destroysConcession: 'sicilian-grain',
  },
  'mithridatic-1': {
    name: '1st Mithridatic War', era: 'late', yearsBC: [89, 85], series: 'mithridatic', order: 1,
    landStrength: 10, fleetSupport: 5, disaster: [13], standoff: [14], spoils: 30, starts: 'active',
    revoltIfProvince: 'bithynia', attacks: ['bithynia', 'syria', 'macedonia', 'asia'],
  },
  'mithridatic-2': {
    name: '2nd Mithridatic War', era: 'late', yearsBC: [83, 82], series: 'mithridatic', order: 2,
    landStrength: 6, fleetSupport: 4, disaster: [16], standoff: [17], spoils: 15, starts: 'inactive',
    revoltIfProvince: 'bithynia', attacks: ['bithynia', 'syria', 'asia'],
  },
  'mithridatic-3': {
    name: '3rd Mithridatic War', era: 'late', yearsBC: [74, 63], series: 'mithridatic', order: 3,
    landStrength: 8, fleetSupport: 6, disaster: [14], standoff: [11, 17], spoils: 25, starts: 'active',
    attacks: ['syria', 'asia'], creates: ['syria', 'bithynia'], createsOn: 'victory', develops: 'bithynia',
  },
  'gallic-2': {
    name: '2nd Gallic War', era: 'late', yearsBC: [58, 56], series: 'gallic', order: 2,
    landStrength: 12, disaster: [12], standoff: [16], spoils: 15, starts: 'inactive',
    revoltIfProvince: 'gallia-transalpina', attacks: ['gallia-cisalpina', 'gallia-narbonensis', 'gallia-transalpina'],
    creates: ['gallia-transalpina'], createsOn: 'victory',
  },
  'gallic-3': {
    name: '3rd Gallic War', era: 'late', yearsBC: [52, 51], series: 'gallic', order: 3,
    landStrength: 15, disaster: [10], standoff: [17], spoils: 15, starts: 'active',
    revoltIfProvince: 'gallia-transalpina', attacks: ['gallia-cisalpina', 'gallia-narbonensis', 'gallia-transalpina'],
    creates: ['gallia-transalpina'], createsOn: 'victory',
  },
  parthian: {
    name: 'Parthian War', era: 'late', yearsBC: [53, 53],
    landStrength: 12, fleetSupport: 2, disaster: [12], standoff: [18], spoils: 35, starts: 'active',
    attacks: ['cilicia-et-cyprus', 'bithynia', 'syria', 'asia'],
  },
  alexandrine: {
    name: 'Alexandrine War', era: 'late', yearsBC: [48, 47],
    landStrength: 2, fleetSupport: 2, fleetStrength: 10, disaster: [18], standoff: [17], spoils: 25, starts: 'active',
    drought: true, destroysConcession: 'egyptian-grain',
  },
  social: {
    name: 'Social War', era: 'late', yearsBC: [90, 88],
    landStrength: 10, disaster: [13], standoff: [16], spoils: 15, starts: 'active', activatesSeriesWars: true,
  },
  'invasion-of-germania': {
    name: 'Invasion of Germania', era: 'late', yearsBC: [55, 55],
    landStrength: 6, disaster: [16], standoff: [18], spoils: 10, starts: 'inactive',
  },
  'invasion-of-britannia': {
    name: 'Invasion of Britannia', era: 'late', yearsBC: [55, 54],
    landStrength: 4, fleetSupport: 2, disaster: [5], standoff: [17], spoils: 10, starts: 'inactive',
  },
  'cilician-pirates-2': {
    name: '2nd Cilician Pirates', era: 'late', yearsBC: [67, 67], series: 'cilician-pirates', order: 2,
    landStrength: 3, fleetSupport: 2, fleetStrength: 6, disaster: [18], standoff: [12], spoils: 10, starts: 'inactive',
    drought: true, attacks: ['cilicia-et-cyprus', 'creta-et-cyrenaica'], creates: ['creta-et-cyrenaica'],
    createsOn: 'victory',
  },
  'sertorian-revolt': {
    name: 'Sertorian Revolt', era: 'late', yearsBC: [77, 71], series: 'spanish-revolts', order: 3,
    landStrength: 8, fleetSupport: 2, disaster: [14], standoff: [13], spoils: 0, starts: 'conditional',
    needsProvinces: ['hispania-citerior', 'hispania-ulterior'], revolt: true,
    attacks: ['hispania-citerior', 'hispania-ulterior'],
  },
  'gladiator-revolt': {
    name: 'Gladiator Revolt', era: 'late', yearsBC: [73, 71], series: 'slave-revolts', order: 3,
    landStrength: 6, disaster: [6], standoff: [16], spoils: 0, starts: 'active', revolt: true, destroysTaxFarmer: true,
  },
}, USUAL);

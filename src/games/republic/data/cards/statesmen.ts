import { byId, type Era } from './card.ts';
import type { StatesmanId, WarId } from './ids.ts';

export interface Statesman {
  readonly id: StatesmanId;
  readonly code: string;
  readonly name: string;
  /** His family's number. */
  readonly family: number;
  readonly era: Era;
  readonly military: number;
  readonly oratory: number;
  readonly loyalty: number;
  readonly influence: number;
  readonly popularity: number;
  /** His enemies. They do not all return the feeling. */
  readonly loyaltyZeroIfSameFactionAs: readonly StatesmanId[];
  readonly loyaltyZeroIfPersuaderHas: readonly StatesmanId[];
  /** Wars whose own Disaster and Standoff numbers pass him by. A leader's still strike. */
  readonly voids: readonly WarId[];
  /** A statesman of the same family who does not keep him out of play. */
  readonly coexistsWith?: StatesmanId;
}

const USUAL = { popularity: 0, loyaltyZeroIfSameFactionAs: [], loyaltyZeroIfPersuaderHas: [], voids: [] } as const;

// biome-ignore format: a table of figures
export const STATESMEN = byId<Statesman, keyof typeof USUAL>({
  '1a': {
    code: '1A', name: 'P. Cornelius Scipio Africanus', family: 1, era: 'early',
    military: 5, oratory: 5, loyalty: 7, influence: 6, loyaltyZeroIfSameFactionAs: ['22a'],
    voids: ['punic-1', 'punic-2', 'punic-3'],
  },
  '2a': {
    code: '2A', name: 'Q. Fabius Maximus Verrucosus Cunctator', family: 2, era: 'early',
    military: 5, oratory: 2, loyalty: 7, influence: 3,
  },
  '18a': {
    code: '18A', name: 'T. Quinctius Flamininus', family: 18, era: 'early',
    military: 5, oratory: 4, loyalty: 7, influence: 4, loyaltyZeroIfSameFactionAs: ['22a'],
    voids: ['macedonian-1', 'macedonian-2', 'macedonian-3', 'macedonian-4'],
  },
  '19a': {
    code: '19A', name: 'L. Aemilius Paullus Macedonicus', family: 19, era: 'early',
    military: 5, oratory: 4, loyalty: 8, influence: 4,
    voids: ['macedonian-1', 'macedonian-2', 'macedonian-3', 'macedonian-4'],
  },
  '22a': {
    code: '22A', name: 'M. Porcius Cato the Elder', family: 22, era: 'early',
    military: 1, oratory: 6, loyalty: 10, influence: 1, loyaltyZeroIfSameFactionAs: ['1a', '1b', '18a'],
  },
  '1b': {
    code: '1B', name: 'P. Cornelius Scipio Aemilianus Africanus', family: 1, era: 'middle',
    military: 4, oratory: 3, loyalty: 7, influence: 5,
    voids: ['punic-3', 'lusitanian', 'numantine', 'sertorian-revolt'],
  },
  '1c': {
    code: '1C', name: 'L. Cornelius Sulla', family: 1, era: 'middle',
    military: 4, oratory: 4, loyalty: 5, influence: 5, loyaltyZeroIfSameFactionAs: ['27a'],
    voids: ['social', 'mithridatic-1', 'mithridatic-2', 'mithridatic-3'],
  },
  '7a': {
    code: '7A', name: 'M. Fulvius Flaccus', family: 7, era: 'middle',
    military: 2, oratory: 5, loyalty: 6, influence: 5, loyaltyZeroIfSameFactionAs: ['23a'],
  },
  '21a': {
    code: '21A', name: 'C. Servilius Glaucia', family: 21, era: 'middle',
    military: 1, oratory: 3, loyalty: 3, influence: 2, loyaltyZeroIfSameFactionAs: ['1c'],
  },
  '23a': {
    code: '23A', name: 'P. Popillius Laenas', family: 23, era: 'middle',
    military: 2, oratory: 5, loyalty: 6, influence: 4, loyaltyZeroIfSameFactionAs: ['7a', '25a', '25b'],
  },
  '25a': {
    code: '25A', name: 'T. Sempronius Gracchus', family: 25, era: 'middle',
    military: 1, oratory: 4, loyalty: 6, influence: 3, popularity: 2, loyaltyZeroIfPersuaderHas: ['25b'],
    coexistsWith: '25b',
  },
  '25b': {
    code: '25B', name: 'C. Sempronius Gracchus', family: 25, era: 'middle',
    military: 1, oratory: 5, loyalty: 6, influence: 4, popularity: 3, loyaltyZeroIfPersuaderHas: ['25a'],
    coexistsWith: '25a',
  },
  '27a': {
    code: '27A', name: 'C. Marius', family: 27, era: 'middle',
    military: 5, oratory: 3, loyalty: 6, influence: 5, loyaltyZeroIfSameFactionAs: ['1c'],
    voids: ['social', 'jugurthine'],
  },
  '4a': {
    code: '4A', name: 'C. Julius Caesar', family: 4, era: 'late',
    military: 6, oratory: 5, loyalty: 9, influence: 5, popularity: 2, loyaltyZeroIfSameFactionAs: ['22b'],
  },
  '22b': {
    code: '22B', name: 'M. Porcius Cato the Younger', family: 22, era: 'late',
    military: 1, oratory: 6, loyalty: 11, influence: 4, loyaltyZeroIfSameFactionAs: ['4a'],
  },
  '28a': {
    code: '28A', name: 'M. Tullius Cicero', family: 28, era: 'late',
    military: 1, oratory: 6, loyalty: 10, influence: 3, popularity: 1,
  },
  '29a': {
    code: '29A', name: 'M. Licinius Crassus', family: 29, era: 'late',
    military: 2, oratory: 2, loyalty: 4, influence: 5, loyaltyZeroIfSameFactionAs: ['30a'], coexistsWith: '29b',
  },
  '29b': {
    code: '29B', name: 'L. Licinius Lucullus', family: 29, era: 'late',
    military: 5, oratory: 3, loyalty: 10, influence: 3, loyaltyZeroIfSameFactionAs: ['30a'], coexistsWith: '29a',
  },
  '30a': {
    code: '30A', name: 'Cn. Pompeius Magnus', family: 30, era: 'late',
    military: 2, oratory: 3, loyalty: 9, influence: 5, popularity: 5,
    loyaltyZeroIfSameFactionAs: ['29a'],
  },
}, USUAL);

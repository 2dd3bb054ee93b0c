import { byId, type Era } from './card.ts';
import type { FamilyId } from './ids.ts';

export interface Family {
  readonly id: FamilyId;
  /** The number on his mortality chit. */
  readonly number: number;
  readonly name: string;
  readonly era: Era;
  readonly military: number;
  readonly oratory: number;
  readonly loyalty: number;
  readonly influence: number;
}

// biome-ignore format: a table of figures
export const FAMILIES = byId<Family>({
  cornelius: { number: 1, name: 'Cornelius', era: 'early', military: 4, oratory: 3, loyalty: 9, influence: 5 },
  fabius: { number: 2, name: 'Fabius', era: 'early', military: 4, oratory: 2, loyalty: 9, influence: 5 },
  valerius: { number: 3, name: 'Valerius', era: 'early', military: 1, oratory: 2, loyalty: 10, influence: 5 },
  julius: { number: 4, name: 'Julius', era: 'early', military: 4, oratory: 3, loyalty: 9, influence: 4 },
  claudius: { number: 5, name: 'Claudius', era: 'early', military: 2, oratory: 3, loyalty: 7, influence: 4 },
  manlius: { number: 6, name: 'Manlius', era: 'early', military: 3, oratory: 2, loyalty: 7, influence: 4 },
  fulvius: { number: 7, name: 'Fulvius', era: 'early', military: 2, oratory: 2, loyalty: 8, influence: 4 },
  furius: { number: 8, name: 'Furius', era: 'early', military: 3, oratory: 3, loyalty: 8, influence: 3 },
  aurelius: { number: 9, name: 'Aurelius', era: 'early', military: 2, oratory: 3, loyalty: 7, influence: 3 },
  junius: { number: 10, name: 'Junius', era: 'early', military: 1, oratory: 2, loyalty: 8, influence: 3 },
  papirius: { number: 11, name: 'Papirius', era: 'early', military: 1, oratory: 2, loyalty: 6, influence: 3 },
  acilius: { number: 12, name: 'Acilius', era: 'early', military: 2, oratory: 2, loyalty: 7, influence: 3 },
  flaminius: { number: 13, name: 'Flaminius', era: 'early', military: 4, oratory: 2, loyalty: 6, influence: 3 },
  aelius: { number: 14, name: 'Aelius', era: 'early', military: 3, oratory: 4, loyalty: 7, influence: 2 },
  sulpicius: { number: 15, name: 'Sulpicius', era: 'early', military: 3, oratory: 2, loyalty: 8, influence: 2 },
  calpurnius: { number: 16, name: 'Calpurnius', era: 'early', military: 1, oratory: 2, loyalty: 9, influence: 2 },
  plautius: { number: 17, name: 'Plautius', era: 'early', military: 2, oratory: 1, loyalty: 6, influence: 2 },
  quinctius: { number: 18, name: 'Quinctius', era: 'early', military: 3, oratory: 2, loyalty: 6, influence: 1 },
  aemilius: { number: 19, name: 'Aemilius', era: 'early', military: 4, oratory: 2, loyalty: 8, influence: 1 },
  terentius: { number: 20, name: 'Terentius', era: 'early', military: 2, oratory: 1, loyalty: 6, influence: 1 },
  servilius: { number: 21, name: 'Servilius', era: 'middle', military: 3, oratory: 4, loyalty: 9, influence: 4 },
  porcius: { number: 22, name: 'Porcius', era: 'middle', military: 2, oratory: 4, loyalty: 10, influence: 1 },
  popillius: { number: 23, name: 'Popillius', era: 'middle', military: 1, oratory: 3, loyalty: 7, influence: 3 },
  cassius: { number: 24, name: 'Cassius', era: 'middle', military: 3, oratory: 3, loyalty: 9, influence: 3 },
  sempronius: { number: 25, name: 'Sempronius', era: 'middle', military: 1, oratory: 3, loyalty: 6, influence: 3 },
  octavius: { number: 26, name: 'Octavius', era: 'late', military: 2, oratory: 3, loyalty: 9, influence: 4 },
  marius: { number: 27, name: 'Marius', era: 'late', military: 4, oratory: 2, loyalty: 9, influence: 4 },
  tullius: { number: 28, name: 'Tullius', era: 'late', military: 2, oratory: 3, loyalty: 7, influence: 3 },
  licinius: { number: 29, name: 'Licinius', era: 'late', military: 3, oratory: 2, loyalty: 9, influence: 3 },
  pompeius: { number: 30, name: 'Pompeius', era: 'late', military: 2, oratory: 2, loyalty: 7, influence: 2 },
}, {});

import { byId, type Era } from './card.ts';
import type { LawId } from './ids.ts';

export interface Law {
  readonly id: LawId;
  readonly name: string;
  readonly era: Era;
}

// biome-ignore format: a table of figures
export const LAWS = byId<Law>({
  'calpurnian-law': { name: 'Calpurnian Law', era: 'middle' },
  'military-reforms': { name: 'Military Reforms', era: 'middle' },
  'tradition-erodes': { name: 'Tradition Erodes', era: 'middle' },
  'servilian-law': { name: 'Servilian Law', era: 'middle' },
  'acilian-law': { name: 'Acilian Law', era: 'middle' },
  'plautian-papirian-law': { name: 'Plautian-Papirian Law', era: 'late' },
  'gabinian-law': { name: 'Gabinian Law', era: 'late' },
  'vatinian-law': { name: 'Vatinian Law', era: 'late' },
  'manilian-law': { name: 'Manilian Law', era: 'late' },
  'julian-law': { name: 'Julian Law', era: 'late' },
}, {});

/** The least strength that the active wars must add up to. */
export const TRADITION_ERODES_AT = 15;
/** What its faction adds when it tries to attract a knight. */
export const SERVILIAN_BONUS = 1;
/** How far it lowers Unrest. */
export const JULIAN_LAW = { unrest: 3 } as const;
/** How far it lowers Unrest, and the Popularity of its faction's senators. */
export const PLAUTIAN_LAW = { unrest: 2, popularity: 1 } as const;

import { byId, type Era } from './card.ts';
import type { IntrigueId } from './ids.ts';

export interface Intrigue {
  readonly id: IntrigueId;
  readonly name: string;
  /** Copies in each deck. */
  readonly count: Readonly<Record<Era, number>>;
}

// biome-ignore format: a table of figures
export const INTRIGUE = byId<Intrigue>({
  tribune: { name: 'Tribune', count: { early: 9, middle: 7, late: 4 } },
  assassin: { name: 'Assassin', count: { early: 1, middle: 2, late: 3 } },
  'secret-bodyguard': { name: 'Secret Bodyguard', count: { early: 1, middle: 2, late: 1 } },
  'open-bodyguard': { name: 'Open Bodyguard', count: { early: 0, middle: 0, late: 1 } },
  'influence-peddling': { name: 'Influence Peddling', count: { early: 1, middle: 1, late: 1 } },
  seduction: { name: 'Seduction', count: { early: 1, middle: 0, late: 0 } },
  blackmail: { name: 'Blackmail', count: { early: 1, middle: 0, late: 0 } },
  'murder-of-a-tribune': { name: 'Murder of a Tribune', count: { early: 0, middle: 2, late: 1 } },
  graft: { name: 'Graft', count: { early: 0, middle: 1, late: 1 } },
  'mob-incited-to-violence': { name: 'Mob Incited to Violence', count: { early: 0, middle: 1, late: 0 } },
  proscription: { name: 'Proscription', count: { early: 0, middle: 0, late: 1 } },
}, {});

/** What the other factions add when they try to attract a knight, after a Proscription. */
export const PROSCRIPTION_BONUS = 1;

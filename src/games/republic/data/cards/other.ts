import { byId, type Era } from './card.ts';
import type { OtherId, ProvinceId } from './ids.ts';

/** The bequests, the conspiracy and Era Ends. */
export interface OtherCard {
  readonly id: OtherId;
  readonly name: string;
  /** Era Ends belongs to no deck. */
  readonly era: Era | null;
  /** A bequest's worth, and the force that must fetch it. */
  readonly talents?: number;
  readonly legions?: number;
  readonly fleets?: number;
  readonly creates?: readonly ProvinceId[];
  /** The lowest natural roll on which persuasion fails once this card is out. */
  readonly persuasionFailsFrom?: number;
}

// biome-ignore format: a table of figures
export const OTHER_CARDS = byId<OtherCard>({
  'pergamene-bequest': {
    name: 'Pergamene Bequest', era: 'middle', talents: 50, legions: 3, fleets: 3, creates: ['asia'],
  },
  'catilinarian-conspiracy': { name: '2nd Catilinarian Conspiracy', era: 'late' },
  'bithynian-bequest': {
    name: 'Bithynian Bequest', era: 'late', talents: 35, legions: 3, fleets: 3, creates: ['bithynia'],
  },
  'ptolemy-apion-bequest': {
    name: 'Ptolemy Apion Bequest', era: 'late', talents: 0, legions: 0, fleets: 0, creates: ['creta-et-cyrenaica'],
  },
  'era-ends': { name: 'Era Ends', era: null, persuasionFailsFrom: 9 },
}, {});

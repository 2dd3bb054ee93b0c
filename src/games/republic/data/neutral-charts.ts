import { frozen } from '../../../kernel/json.ts';
import type { StatesmanId } from './cards/ids.ts';

export const CHART_IDS = ['imperials', 'plutocrats', 'conservatives', 'populists'] as const;
export type ChartId = (typeof CHART_IDS)[number];

/** The kinds of thing that the Ruling Coalition shares out. */
export type Prize = 'rome-consul' | 'field-consul' | 'censor' | 'governor' | 'concession' | 'land-bill';

/** The temper of one Neutral faction. */
export interface Chart {
  readonly name: string;
  readonly extraSenators: number;
  /** What its Faction Leader has most of. */
  readonly leader: 'military' | 'influence' | 'influence-and-popularity';
  /** The lowest die on which a governor takes Provincial Spoils: 1 is always, and 7 never. */
  readonly plundersOn: number;
  /** What it spends on a knight. */
  readonly knight: number;
  readonly initiative: number;
  readonly matchesGifts: boolean;
  readonly sponsorsGames: boolean;
  /** In order of preference. */
  readonly prizes: readonly Prize[];
}

// biome-ignore format: a table of figures
export const CHARTS: Readonly<Record<ChartId, Chart>> = frozen({
  imperials: {
    name: 'Imperials', extraSenators: 0, leader: 'military', plundersOn: 4, knight: 1, initiative: 0,
    matchesGifts: true, sponsorsGames: true,
    prizes: ['field-consul', 'rome-consul', 'governor', 'censor', 'concession', 'land-bill'],
  },
  plutocrats: {
    name: 'Plutocrats', extraSenators: 0, leader: 'influence', plundersOn: 1, knight: 2, initiative: 2,
    matchesGifts: false, sponsorsGames: true,
    prizes: ['censor', 'concession', 'governor', 'rome-consul', 'field-consul'],
  },
  conservatives: {
    name: 'Conservatives', extraSenators: 2, leader: 'influence', plundersOn: 7, knight: 0, initiative: -1,
    matchesGifts: true, sponsorsGames: false,
    prizes: ['rome-consul', 'censor', 'field-consul', 'governor', 'concession'],
  },
  populists: {
    name: 'Populists', extraSenators: 1, leader: 'influence-and-popularity', plundersOn: 3, knight: 1, initiative: 1,
    matchesGifts: false, sponsorsGames: true,
    prizes: ['rome-consul', 'field-consul', 'censor', 'concession', 'land-bill', 'governor'],
  },
});

/** Cicero and the Catos, who never take Provincial Spoils for a Neutral [4.03.3]. */
export const UPRIGHT: readonly StatesmanId[] = ['22a', '22b', '28a'];

/** Every line of the charts that can make a Neutral act, with the figures that it is told with. */
export interface ChartLines {
  leader: None;
  governor: None;
  statesman: None;
  concession: None;
  law: None;
  /** `die` is 0 where the chart leaves nothing to chance. */
  'takes-spoils': { die: number };
  'leaves-spoils': { die: number };
  upright: None;
  income: { income: number; treasury: number; each: number; leader: number };
  'matches-gift': { talents: number };
  'buys-rule': { talents: number };
  persuasion: { base: number; score: number; cost: number };
  'persuasion-card': { base: number; score: number; cost: number };
  'raises-bribe': { base: number };
  defends: { base: number };
  'cannot-defend': { base: number };
  knight: { talents: number };
  games: { unrest: number; popularity: number };
  'opening-bid': { turn: number; die: number; modifier: number; limit: number };
  bid: None;
  /** Above `ceiling` it bids only on a good die. */
  'bold-bid': { ceiling: number; die: number; modifier: number };
  'timid-bid': { ceiling: number; die: number; modifier: number };
  dictator: None;
  'master-of-horse': None;
  /** `place` counts from 1 down its list. */
  prize: { place: number };
  'no-prize': None;
  'left-over': None;
  'mandatory-bill': None;
  'last-cosponsor': None;
  tribune: None;
  'saves-bill': None;
  graft: None;
  murder: None;
  mob: None;
  assassin: None;
  'secret-bodyguard': None;
  'open-bodyguard': None;
  peddling: None;
  'trades-statesman': None;
  'too-poor-to-revolt': { talents: number; needed: number };
  /** `expected` is in sixths of a legion. */
  'too-weak-to-revolt': { expected: number; legions: number };
  'tests-legions': { expected: number; legions: number };
  revolts: { followers: number; legions: number };
  'too-few-follow': { followers: number; legions: number };
}
type None = Record<never, never>;
export type ChartLine = keyof ChartLines;

// What all the Neutrals go by

/** A Neutral bribes only if the base can be brought to `worthwhile`, and then aims at `sure`. It defends down to `safe`. */
export const BASE = { hopeless: 2, safe: 4, worthwhile: 7, sure: 9 } as const;
/** A Neutral outbids freely up to the turn's number and this. Beyond that its die, as modified, must reach it too. */
export const NERVE = 4;
export const INTRIGUE_PRICE = 2;
/** What a victor must have, with his faction, for each of his legions. */
export const WAR_CHEST = 3;
/** He revolts with three fifths of all Rome's legions. */
export const ENOUGH = { followers: 3, outOf: 5 } as const;
export const CRISIS = { wars: 3, strength: 15 } as const;
/** No force is made stronger than its enemy by more than this. */
export const MOST_ADVANTAGE = 15;
export const PEACETIME = { legions: 10, fleets: 5 } as const;

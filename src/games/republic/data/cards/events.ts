import { byId, type Era } from './card.ts';

// biome-ignore format: a list to scan
export const EVENT_IDS = [
  'allied-enthusiasm', 'ally-deserts', 'barbarian-raids', 'drought', 'enemy-leader-dies', 'enemys-ally-deserts',
  'epidemic', 'evil-omens', 'internal-disorder', 'manpower-shortage', 'mob-violence', 'natural-disaster',
  'new-alliance', 'pretender-emerges', 'refuge', 'rhodian-alliance', 'storm-at-sea', 'trial-of-verres',
] as const;
export type EventId = (typeof EVENT_IDS)[number];

/** A random event. It belongs to no deck, and its level counts how often it has come up. */
export interface RandomEvent {
  readonly id: EventId;
  readonly name: string;
  /** Its name from level 2. */
  readonly darkName: string;
  /** The totals of three dice that bring it in each era [1.07.21]. */
  readonly rolls: Readonly<Record<Era, readonly number[]>>;
  /** Whether a third and later result still does something. */
  readonly repeats: boolean;
  /** Whether it outlasts the opening of the next Forum Phase. */
  readonly stays: boolean;
}

const on = (early: number[], middle: number[], late: number[]) => ({ early, middle, late });

// biome-ignore format: a table of figures
export const EVENTS = byId<RandomEvent, 'repeats' | 'stays'>({
  'allied-enthusiasm': {
    name: 'Allied Enthusiasm', darkName: 'Extreme Allied Enthusiasm', rolls: on([13], [14], [15]),
  },
  'ally-deserts': { name: 'Ally Deserts', darkName: 'Roman Auxiliary Deserts', rolls: on([5], [5], [5]) },
  'barbarian-raids': { name: 'Barbarian Raids', darkName: 'Barbarian Raids Increase', rolls: on([], [13], [12]) },
  drought: { name: 'Drought', darkName: 'Severe Drought', rolls: on([9], [9], [9]), repeats: true },
  'enemy-leader-dies': { name: 'Enemy Leader Dies', darkName: 'Enemy Sues for Peace', rolls: on([17], [], [17]) },
  'enemys-ally-deserts': {
    name: 'Enemy’s Ally Deserts', darkName: 'Enemy Mercenaries Desert', rolls: on([16], [16], [16]),
  },
  epidemic: { name: 'Epidemic', darkName: 'Foreign Epidemic', rolls: on([8], [11], [3]), repeats: true },
  'evil-omens': { name: 'Evil Omens', darkName: 'More Evil Omens', rolls: on([6, 10], [10], [10]), repeats: true },
  'internal-disorder': { name: 'Internal Disorder', darkName: 'Increased Internal Disorder', rolls: on([], [8], [11]) },
  'manpower-shortage': {
    name: 'Manpower Shortage', darkName: 'Increased Manpower Shortage', rolls: on([12], [12], [13]), repeats: true,
  },
  'mob-violence': { name: 'Mob Violence', darkName: 'More Mob Violence', rolls: on([3], [7], [8]), repeats: true },
  'natural-disaster': {
    name: 'Natural Disaster', darkName: 'Widespread Natural Disaster', rolls: on([4], [6], [7]), repeats: true,
  },
  'new-alliance': { name: 'New Alliance', darkName: 'Another New Alliance', rolls: on([14], [15], [18]) },
  'pretender-emerges': {
    name: 'Pretender Emerges', darkName: 'Pretender Victorious', rolls: on([], [3], [6]), stays: true,
  },
  refuge: { name: 'Refuge', darkName: 'Rise from Refuge', rolls: on([7], [], []), stays: true },
  'rhodian-alliance': {
    name: 'Rhodian Alliance', darkName: 'Increased Rhodian Involvement', rolls: on([15], [18], []), stays: true,
  },
  'storm-at-sea': { name: 'Storm at Sea', darkName: 'Another Storm at Sea', rolls: on([11], [4], [4]), repeats: true },
  'trial-of-verres': { name: 'Trial of Verres', darkName: 'Another Corruption Trial', rolls: on([18], [17], [14]) },
}, { repeats: false, stays: false });

export const EPIDEMIC_CHITS = 6;
export const OMENS_COST = 20;
export const DISASTER_COST = 50;
/** The worst that one Forum Phase can ask of the State. */
export const SAFE_TREASURY = DISASTER_COST + OMENS_COST;

/** A figure on an event's light side, and on its dark side. */
interface Sides {
  readonly light: number;
  readonly dark: number;
}

/** What the allies add to the annual revenue, in all. */
export const ALLIES_GIFT: Sides = { light: 50, dark: 75 };
/** The total that holds a province against Barbarian Raids. */
export const RAIDS_HELD_ON: Sides = { light: 15, dark: 17 };
/** The total that puts down Internal Disorder. */
export const ORDER_KEPT_ON: Sides = { light: 5, dark: 6 };
/** The fleets that Rhodes lends, in all. */
export const RHODIAN_FLEETS: Sides = { light: 8, dark: 12 };
/** The talents that the Trial of Verres moves from a governor to the State. */
export const VERRES_TALENTS: Sides = { light: 3, dark: 5 };

/** It is 0 for an event that is not in play. */
export function atLevel({ light, dark }: Sides, level: number): number {
  return [0, light][level] ?? dark;
}

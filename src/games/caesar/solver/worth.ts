import { type Arena, NEXT, reachable } from './arena.ts';
import { blankChances, choicesIn, KINDS, OPTIONS, type Strategy } from './standings.ts';

/** What a senator can expect against rivals who all play one strategy. */
export interface Prospects {
  /** By situation, in `OPTIONS` places: the glory to be expected from each pick. */
  readonly picks: Float64Array;
  /** By situation: the glory to be expected before picking. */
  readonly values: Float64Array;
  /** By situation: the glory to be expected from a round that leads there. */
  readonly arrivals: Float64Array;
}

/** He plays the strategy himself, or the best reply to it. */
export type Conduct = 'follow' | 'exploit';

export function noProspects(arena: Arena): Prospects {
  return {
    picks: blankChances(arena.seats),
    values: new Float64Array(arena.glory.length),
    arrivals: arena.glory.slice(),
  };
}

/**
 * A function that works out `prospects.picks` for one situation, from the chances and arrivals as they then stand. All
 * of the solver's time is spent here.
 */
export function weigher({ seats, rivals, joined }: Arena, { chances }: Strategy, { picks, arrivals }: Prospects) {
  const others = seats - 1;
  // The companies that the rivals' picks can make, a rival at a time. Each rival's are written after the last one's.
  const ranks = new Int32Array(2 * OPTIONS ** others);
  const odds = new Float64Array(ranks.length);
  odds[0] = 1;

  return (situation: number): void => {
    let from = 0;
    let to = 1;
    for (let size = 0; size < others; size++) {
      const rival = rivals[situation * others + size] as number;
      const join = joined[size] as Int32Array;
      let end = to;
      for (let option = 0; option < OPTIONS; option++) {
        const chance = chances[rival * OPTIONS + option] as number;
        if (chance === 0) continue;
        const standing = NEXT[(rival % KINDS) * OPTIONS + option] as number;
        for (let way = from; way < to; way++, end++) {
          ranks[end] = join[(ranks[way] as number) * KINDS + standing] as number;
          odds[end] = (odds[way] as number) * chance;
        }
      }
      from = to;
      to = end;
    }

    for (let option = 0; option < choicesIn(situation); option++) {
      const standing = NEXT[(situation % KINDS) * OPTIONS + option] as number;
      let worth = 0;
      for (let way = from; way < to; way++) {
        worth += (odds[way] as number) * (arrivals[(ranks[way] as number) * KINDS + standing] as number);
      }
      picks[situation * OPTIONS + option] = worth;
    }
  };
}

/** What a situation is worth, once its picks have been weighed. */
export function worthOf(situation: number, { chances }: Strategy, { picks }: Prospects, conduct: Conduct): number {
  let value = 0;
  for (let place = situation * OPTIONS; place < (situation + 1) * OPTIONS; place++) {
    const worth = picks[place] as number;
    value = conduct === 'exploit' ? Math.max(value, worth) : value + (chances[place] as number) * worth;
  }
  return value;
}

/** Looks one round further ahead in every situation, and gives the most that any value moved. */
export function backUp(arena: Arena, strategy: Strategy, prospects: Prospects, conduct: Conduct): number {
  const { open, ends } = arena;
  const { values, arrivals } = prospects;
  const weigh = weigher(arena, strategy, prospects);
  let moved = 0;
  // Play mostly runs towards Caesar, so starting at his end carries news back in fewer sweeps.
  for (let index = open.length - 1; index >= 0; index--) {
    const situation = open[index] as number;
    weigh(situation);
    const value = worthOf(situation, strategy, prospects, conduct);
    moved = Math.max(moved, Math.abs(value - (values[situation] as number)));
    values[situation] = value;
    if (!ends[situation]) arrivals[situation] = strategy.discount * value;
  }
  return moved;
}

const EXACT = 1e-10;

/** Values rise from 0 until they settle, so a game that never ends is worth 0. */
export function prospectsOf(arena: Arena, strategy: Strategy, conduct: Conduct, tolerance = EXACT): Prospects {
  const prospects = noProspects(arena);
  while (backUp(arena, strategy, prospects, conduct) > tolerance);
  return prospects;
}

/** How far a strategy is from an equilibrium. All of it is in glory, without a discount. */
export interface Audit {
  /** Those that play can reach, up to reordering seats. */
  positions: number;
  /** To each senator, from the start, when all play the strategy. */
  value: number;
  /** To one who plays the best reply instead. */
  bestReply: number;
  gain: number;
  /** The most that a best reply gains from any position that play can reach. */
  worstGain: number;
}

export function audit(arena: Arena, strategy: Strategy): Audit {
  const patient = { ...strategy, discount: 1 };
  const followed = prospectsOf(arena, patient, 'follow').values;
  const exploited = prospectsOf(arena, patient, 'exploit').values;
  const gainAt = (situation: number) => Math.max(0, (exploited[situation] as number) - (followed[situation] as number));
  const { positions, situations } = reachable(arena);
  return {
    positions,
    value: followed[arena.start] as number,
    bestReply: exploited[arena.start] as number,
    gain: gainAt(arena.start),
    worstGain: situations.reduce((worst, situation) => Math.max(worst, gainAt(situation)), 0),
  };
}

export function uniform({ seats, open }: Arena): Strategy {
  const chances = blankChances(seats);
  for (const situation of open) {
    const choices = choicesIn(situation);
    chances.fill(1 / choices, situation * OPTIONS, situation * OPTIONS + choices);
  }
  return { seats, discount: 1, chances };
}

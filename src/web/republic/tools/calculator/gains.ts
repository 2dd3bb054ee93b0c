import { range } from '../../../../kernel/lists.ts';

interface Gain {
  readonly amount: number;
  readonly chance: number;
}

/** Each amount above the present one that betters the chance, so the last is the least that does best. */
export function gains(present: number, most: number, chanceWith: (amount: number) => number): Gain[] {
  const found: Gain[] = [];
  let best = chanceWith(present);
  for (const amount of range(most + 1).slice(present + 1)) {
    const chance = chanceWith(amount);
    if (chance > best) found.push({ amount, chance });
    best = Math.max(best, chance);
  }
  return found;
}

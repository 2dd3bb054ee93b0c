import { type PackedStrategy, unpack } from './solver/packing.ts';
import type { Strategy } from './solver/standings.ts';

const SHIPPED: Readonly<Record<number, () => Promise<{ default: PackedStrategy }>>> = {
  2: () => import('./strategies/2.json'),
  3: () => import('./strategies/3.json'),
  4: () => import('./strategies/4.json'),
  5: () => import('./strategies/5.json'),
};

/** For a browser: downloads the strategy for so many seats and no other. Null where the game is not solved. */
export async function fetchStrategy(seats: number): Promise<Strategy | null> {
  const shipped = await SHIPPED[seats]?.();
  return shipped ? unpack(shipped.default) : null;
}

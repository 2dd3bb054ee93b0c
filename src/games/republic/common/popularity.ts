import { MOST_POPULARITY } from '../data/figures.ts';
import { reckonAndTell } from '../effects/ask.ts';
import type { Cause } from '../model/causes.ts';
import type { Scene } from '../model/scene.ts';
import { tell } from '../model/scene.ts';
import type { Senator } from '../model/senator.ts';

export function changePopularity(scene: Scene, senator: Senator, change: number, cause: Cause): void {
  if (change === 0) return;
  const size = reckonAndTell(
    scene,
    change > 0 ? 'popularity-gain' : 'popularity-loss',
    senator,
    Math.abs(change),
  ).value;
  const unclamped = senator.popularity + Math.sign(change) * size;
  const amount = Math.max(-MOST_POPULARITY, Math.min(MOST_POPULARITY, unclamped)) - senator.popularity;
  senator.popularity += amount;
  if (amount !== 0) tell(scene, { type: 'popularity-changed', senator: senator.id, amount, cause });
}

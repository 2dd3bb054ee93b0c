import type { Observer } from './observer.ts';
import { republicObserver } from './republic-observer.ts';

/** By game id. A game needs none. */
export const observers: Readonly<Partial<Record<string, Observer>>> = { republic: republicObserver };

import type { GameUpgrade } from '../../kernel/format.ts';

/** Kept for ever, and proved by the frozen files. See docs/formats.md. */
export const UPGRADES: readonly GameUpgrade[] = [];

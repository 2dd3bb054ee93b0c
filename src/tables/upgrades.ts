import type { Upgrade } from '../kernel/format.ts';

/** Of snapshots and log entries, apart from the games' own parts. Kept for ever, and proved by the frozen files. */
export const UPGRADES: readonly Upgrade<'snapshot' | 'entry'>[] = [
  {
    to: 2,
    snapshot: (old: object) => ({ ...old, downtime: 0 }),
  },
];

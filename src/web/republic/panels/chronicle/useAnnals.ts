import { useMemo } from 'react';
import type { RepublicTable } from '../../shared/context.ts';
import { annalsOf, type Year } from './annals.ts';

/** The present game's, leaving out any that the table played before. */
export function useAnnals({ log, state: { startedAt } }: RepublicTable): Year[] {
  return useMemo(() => annalsOf(log, startedAt ?? 0), [log, startedAt]);
}

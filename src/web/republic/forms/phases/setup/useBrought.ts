import { useState } from 'react';
import { readStored, store } from '../../../../storage.ts';
import type { Draft } from '../../../shared/statesman/draft.ts';
import { draftSchema } from '../../../shared/statesman/schemas.ts';

/** The design that a seat has brought to a table, kept so that its abilities can be offered after the roll. */
export function useBrought(table: string, seat: number): [Draft | undefined, (draft: Draft) => void] {
  const key = `designer.brought.${table}.${seat}`;
  const [brought, setBrought] = useState(() => draftSchema.safeParse(readStored(key)).data);
  return [
    brought,
    (draft) => {
      store(key, draft);
      setBrought(draft);
    },
  ];
}

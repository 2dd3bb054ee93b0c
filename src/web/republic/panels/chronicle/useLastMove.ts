import { useState } from 'react';
import { leavesChoice } from '../../../../kernel/decision.ts';
import { readStored, store } from '../../../storage.ts';
import { markKey } from '../../../table/marks.ts';
import type { RepublicTable } from '../../shared/context.ts';

/**
 * The version at which the player last made a choice that the game was waiting for, and a table that notes the next.
 * Passes do not count, since the page makes many of those for him.
 */
export function useLastMove(table: RepublicTable): [number, RepublicTable] {
  const { table: id, decisions, version } = table.state;
  const key = markKey('last-move', id);
  const [lastMove, setLastMove] = useState(() => Number(readStored(key)) || 0);

  const act: RepublicTable['act'] = async (decision, action) => {
    const chose = decisions.some((one) => one.id === decision && one.required && leavesChoice(one.fields));
    await table.act(decision, action);
    if (!chose) return;
    store(key, version);
    setLastMove(version);
  };
  return [lastMove, { ...table, act }];
}

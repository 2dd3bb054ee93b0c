import { useEffect, useMemo, useState } from 'react';
import type { LogItem } from '../../protocol/answers.ts';
import { readStored, store } from '../storage.ts';
import { markKey } from './marks.ts';
import type { Tiding } from './TidingLine.tsx';
import type { LiveTable } from './useLiveTable.ts';

export type ChatMessage = Extract<LogItem, { type: 'message' }>;

/** What was said, and the news of the table. Of missed deadlines it has the reader's own, and the last of each run. */
export function useTalk({ log, state: { seat, players } }: LiveTable): (ChatMessage | Tiding)[] {
  const since = seat === null ? 0 : (players[seat]?.since ?? 0);
  return useMemo(
    () =>
      log
        .filter((item) => item.type === 'message' || item.type === 'notice' || item.type === 'missed')
        .filter(({ type, version }, at, all) => type !== 'missed' || (version > since && all[at + 1]?.type !== type)),
    [log, since],
  );
}

/** How much has come into the talk, besides the reader's own doings, since the chat was last showing on this device. */
export function useUnread(table: LiveTable, showing: boolean): number {
  const { table: id, seat } = table.state;
  const key = markKey('read', id, seat);
  const talk = useTalk(table);
  const newest = talk.at(-1)?.version ?? 0;
  const [read, setRead] = useState(() => Number(readStored(key)) || 0);

  useEffect(() => {
    if (!showing || newest <= read) return;
    setRead(newest);
    store(key, newest);
  }, [showing, newest, read, key]);

  const own = seat === null ? null : table.nameOf(seat);
  const isOwn = (item: ChatMessage | Tiding) =>
    item.type === 'message' ? item.fromName === own : item.type === 'notice' && item.notice.name === own;
  return showing ? 0 : talk.filter((item) => item.version > read && !isOwn(item)).length;
}

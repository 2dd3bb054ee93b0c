import { useEffect, useMemo, useState } from 'react';
import type { LogItem } from '../../protocol/answers.ts';
import { readStored, store } from '../storage.ts';
import type { LiveTable } from './useLiveTable.ts';

export type Message = Extract<LogItem, { type: 'message' }>;

export function useMessages({ log }: LiveTable): Message[] {
  return useMemo(() => log.filter((item) => item.type === 'message'), [log]);
}

/** How many messages others have sent since the chat was last showing on this device. */
export function useUnread(table: LiveTable, showing: boolean): number {
  const { table: id, seat } = table.state;
  const key = `read.${id}.${seat}`;
  const messages = useMessages(table);
  const newest = messages.at(-1)?.version ?? 0;
  const [read, setRead] = useState(() => Number(readStored(key)) || 0);

  useEffect(() => {
    if (!showing || newest <= read) return;
    setRead(newest);
    store(key, newest);
  }, [showing, newest, read, key]);

  const own = seat === null ? null : table.nameOf(seat);
  return showing ? 0 : messages.filter(({ version, fromName }) => version > read && fromName !== own).length;
}

import { lazy, useState } from 'react';
import { Loading } from '../../../loading/Loading.tsx';
import { readStored, store } from '../../../storage.ts';
import { markKey } from '../../../table/marks.ts';
import type { RepublicTable } from '../../shared/context.ts';
import { useTable } from '../../shared/context.ts';

const BriefingSheet = lazy(async () => ({ default: (await import('./BriefingSheet.tsx')).BriefingSheet }));

const ARRIVALS = ['taken-over', 'back'];

/** The version at which he last came to a game that had gone on without him, or 0. */
function arrivalOf({ state: { players, seat, startedAt }, log }: RepublicTable): number {
  const player = seat === null ? null : players[seat];
  if (!player || player.away || startedAt === null) return 0;
  const arrival = log.findLast(
    (item) => item.type === 'notice' && item.notice.seat === seat && ARRIVALS.includes(item.notice.what),
  );
  return arrival && arrival.version > startedAt ? arrival.version : 0;
}

/** Opens once on a device, for somebody who has taken over a seat or come back from the caretaker. */
export function Briefing() {
  const { table, view } = useTable();
  const key = markKey('briefed', table.state.table, view.seat);
  const [briefed, setBriefed] = useState(() => Number(readStored(key)));
  const arrival = arrivalOf(table);
  if (arrival <= briefed || view.outcome) return null;

  function close() {
    store(key, arrival);
    setBriefed(arrival);
  }
  return (
    <Loading onClose={() => setBriefed(arrival)}>
      <BriefingSheet onClose={close} />
    </Loading>
  );
}

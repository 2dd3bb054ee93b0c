import type { TableState } from '../../protocol/answers.ts';
import { watchedValue } from '../watched-value.ts';
import { tokensAt } from './held-seats.ts';
import type { TableRequest } from './requests.ts';

/** What befell this device's link to a table, which the table's own log knows nothing of. */
interface Mishap {
  table: string;
  /** Whose request was lost, or null where it concerns everybody. */
  seat: number | null;
  text: string;
}

const mishaps = watchedValue<readonly Mishap[]>([]);

function tell(mishap: Mishap): void {
  const isAlike = ({ table, text }: Mishap) => table === mishap.table && text === mishap.text;
  if (!mishaps.get().some(isAlike)) mishaps.set([...mishaps.get(), mishap]);
}

export function tellOfRestore(table: string): void {
  tell({ table, seat: null, text: 'The server has gone back to an earlier copy of this table. Later play is lost.' });
}

export function tellOfLoss({ table, seat, players }: TableState, request: TableRequest, why: string): void {
  const sharer = seat !== null && tokensAt(table).length > 1 ? players[seat] : null;
  const whose = sharer ? `${sharer.name}’s` : 'Your';
  const what = request.type === 'say' ? `message “${request.text}” was not sent` : 'last choice did not count';
  tell({ table, seat, text: `${whose} ${what}. ${why}` });
}

/** Once he has chosen again, "his last choice" is another. */
export function clearLosses({ table, seat }: TableState): void {
  for (const mishap of mishaps.get()) if (mishap.table === table && mishap.seat === seat) dismiss(mishap);
}

export function dismiss(mishap: Mishap): void {
  mishaps.set(mishaps.get().filter((other) => other !== mishap));
}

export function useMishaps(table: string): Mishap[] {
  return mishaps.useValue().filter((mishap) => mishap.table === table);
}

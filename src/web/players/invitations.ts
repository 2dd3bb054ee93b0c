import type { HandedOver, TableState } from '../../protocol/answers.ts';
import type { HandOverRequest } from '../../protocol/requests.ts';
import { api, newKey, tablePath } from '../api.ts';
import { readStored, store } from '../storage.ts';
import type { LiveTable } from '../table/useLiveTable.ts';
import { watchedValue } from '../watched-value.ts';

export interface SeatInvitation {
  seat: number;
  secret: string;
}

interface Issued extends SeatInvitation {
  table: string;
  version: number;
}

// In the fragment, which a browser sends to no server.
const PREFIX = '#invitation=';

export function invitationLink(origin: string, table: string, { seat, secret }: SeatInvitation): string {
  return `${origin}/t/${table}${PREFIX}${seat}.${secret}`;
}

export function invitationIn(fragment: string): SeatInvitation | null {
  if (!fragment.startsWith(PREFIX)) return null;
  const [seat, secret = ''] = fragment.slice(PREFIX.length).split('.');
  return { seat: Number(seat), secret };
}

// The server tells an invitation once, and a host who gives away his own seat is shut out in the same moment.
const stored = readStored('invitations');
const issued = watchedValue<readonly Issued[]>(Array.isArray(stored) ? stored : []);

export async function handOver(live: LiveTable, request: HandOverRequest): Promise<void> {
  const { table } = live.state;
  const { seat } = request;
  // Kept until it is answered: a host who gives away his own seat has no other way to its invitation.
  const slot = `handing.${table}`;
  const key = String(readStored(slot) ?? newKey());
  store(slot, key);
  const answer = await api.postKeyed<HandedOver>(tablePath(table, '/handover'), { ...request, key }, live.token);
  store(slot, null);
  const { version, invitation: secret } = answer;
  const others = issued.get().filter((one) => one.table !== table || one.seat !== seat);
  issued.set(secret ? [...others, { table, seat, secret, version }] : others);
  store('invitations', issued.get());
}

/** The invitations that were made in this browser, and can still be accepted. */
export function useOpenInvitations({ table, players, handovers }: TableState): SeatInvitation[] {
  return issued.useValue().filter((one) => {
    const player = players[one.seat];
    const pending = handovers.some(({ seat, asked }) => seat === one.seat && asked <= one.version);
    return one.table === table && (pending || (player?.invited && player.since <= one.version));
  });
}

import { Refusal } from './refusal.ts';
import { hashToken } from './secrets.ts';
import type { Snapshot } from './snapshot.ts';

/** What a request proves itself with. A spectator has nothing. */
export type Token = string | null;

/** The token's seat, or null for a spectator. A wrong token is never taken for a spectator. */
export function viewerOf(snapshot: Snapshot, token: Token): number | null {
  return token === null ? null : seatOf(snapshot, token);
}

export function seatOf(snapshot: Snapshot, token: Token): number {
  if (token === null) throw new Refusal('wrong-token', 'This needs a seat’s token, and none was sent.');
  return seatWithHash(snapshot, hashToken(token));
}

export function seatWithHash({ occupants }: Snapshot, hash: string): number {
  const seat = occupants.findIndex((occupant) => occupant?.tokenHash === hash);
  if (seat < 0) throw new Refusal('wrong-token', 'That token belongs to no seat at this table.');
  return seat;
}

export function requireHost(snapshot: Snapshot, token: Token): void {
  if (seatOf(snapshot, token) !== snapshot.host) throw new Refusal('not-yours', 'Only the host can do that.');
}

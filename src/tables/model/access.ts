import { hash, randomBytes, randomInt } from 'node:crypto';
import { times } from '../../kernel/lists.ts';
import { CODE_LENGTH } from '../../protocol/limits.ts';
import { Refusal } from './refusal.ts';
import type { Snapshot } from './snapshot.ts';

// With no vowels a code spells nothing, and no letter passes for a digit.
const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

export function newTableId(): string {
  return randomBytes(8).toString('hex');
}

export function newCode(): string {
  return times(CODE_LENGTH, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
}

/** A token is 192 random bits, so it needs no salt or slow hash to be safe in a stolen database. */
export function hashToken(token: string): string {
  return sha256(token);
}

/** A request's key as the log keeps it: scoped to its sender, and of one size whatever was sent. */
export function hashKey(...parts: unknown[]): string {
  return sha256(JSON.stringify(parts));
}

function sha256(text: string): string {
  return hash('sha256', text, 'base64url');
}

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

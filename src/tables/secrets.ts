import { hash, randomBytes, randomInt } from 'node:crypto';
import { times } from '../kernel/lists.ts';
import { CODE_LENGTH } from '../protocol/limits.ts';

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

import { isRecord } from '../kernel/json.ts';

const FNV = { basis: 0x811c9dc5, prime: 0x01000193 };

function withKeysSorted(_: string, value: unknown): unknown {
  return isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/**
 * 32-bit FNV-1a of a value's JSON, whatever the order of its keys and the form of its accents. It finds accidents, not
 * forgeries. Browsers keep their own digests from pages on plain HTTP.
 */
export function checksumOf(value: unknown): string {
  const bytes = new TextEncoder().encode(JSON.stringify(value, withKeysSorted).normalize('NFC'));
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, FNV.prime), FNV.basis);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

import type { Draft } from './draft.ts';
import { draftSchema } from './schemas.ts';

// A browser never sends the fragment to the server, so a design in it stays as secret as the link.
const PREFIX = '#design=';

export function fragmentFor(draft: Draft): string {
  const bytes = new TextEncoder().encode(JSON.stringify(draft));
  const base64 = btoa(String.fromCharCode(...bytes));
  const body = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${PREFIX}${body}.${checksum(body)}`;
}

export function readFragment(fragment: string): Draft | 'none' | 'damaged' {
  if (fragment === '') return 'none';
  const [body = '', check] = fragment.slice(PREFIX.length).split('.');
  if (!fragment.startsWith(PREFIX) || check !== checksum(body)) return 'damaged';
  try {
    const binary = atob(body.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (char) => char.charCodeAt(0));
    return draftSchema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return 'damaged';
  }
}

/** Without it, one mistyped character could open as a different statesman. */
function checksum(text: string): string {
  let hash = 0;
  for (const char of text) hash = (Math.imul(hash, 31) + char.charCodeAt(0)) >>> 0;
  return hash.toString(36);
}

import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { InvalidInput } from './errors.ts';

/** The file as UTF-8, or as its byte-order mark says. A byte that fits neither becomes U+FFFD, for the caller to judge. */
export function textIn(file: Uint8Array): string {
  const text = legacyHookDecode(file);
  if (text.includes('\0')) {
    throw new InvalidInput(
      'The file is not text, or is UTF-16 with no byte-order mark. If it is text, save it as UTF-8.',
    );
  }
  return text;
}

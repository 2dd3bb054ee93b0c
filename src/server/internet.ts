import { isIP } from 'node:net';
import { InvalidInput } from '../kernel/errors.ts';
import { quote } from '../kernel/words.ts';

/** The origin that `--public-url` names. Pages and routes are served from the root, so it can have no path. */
export function readPublicUrl(text: string): string {
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : null;
  if (!url)
    throw new InvalidInput(`--public-url takes an address such as https://ides.example.org, not ${quote(text)}.`);
  if (url.username || url.password) throw new InvalidInput('--public-url cannot hold a user name or password.');
  if (url.href !== `${url.origin}/`) {
    throw new InvalidInput(`Ides needs a host name of its own, so --public-url must end after ${url.origin}.`);
  }
  return url.origin;
}

/** The proxies whose X-Forwarded-For is believed. */
export function readProxies(entries: readonly string[]): string[] {
  if (entries.length === 0) throw new InvalidInput('--trust-proxy was given an empty list.');
  const wrong = entries.find((entry) => entry !== 'loopback' && !isRange(entry));
  if (wrong === undefined) return [...entries];
  throw new InvalidInput(`--trust-proxy takes IP addresses or ranges such as 10.0.0.0/8, not ${quote(wrong)}.`);
}

function isRange(entry: string): boolean {
  const [, address = '', bits = '1'] = /^([^/%]+)(?:\/([1-9]\d*))?$/.exec(entry) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

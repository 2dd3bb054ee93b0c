import { InvalidInput } from '../../kernel/errors.ts';
import { quote } from '../../kernel/words.ts';

/** One place that alerts may be sent to. */
export interface AllowedHost {
  protocol: string;
  /** With a leading dot, any name below it. */
  hostname: string;
  /** Empty for the protocol's own. */
  port: string;
}

/** The push services of Chrome, of Chromium and Chrome's other channels, Firefox, Safari and Edge; Discord and Slack. */
export const WELL_KNOWN_HOSTS = [
  'fcm.googleapis.com',
  'jmt17.google.com',
  '.push.services.mozilla.com',
  '.push.apple.com',
  '.notify.windows.com',
  'discord.com',
  'ptb.discord.com',
  'canary.discord.com',
  'discordapp.com',
  'hooks.slack.com',
];

const HOSTNAME = /^(\.?[a-z\d-]+(\.[a-z\d-]+)*|\[[a-f\d:]+\])$/;

/** Each entry is `host`, `.suffix`, either with a `:port`, or a whole origin, which alone can allow plain HTTP. */
export function readAllowList(entries: readonly string[]): AllowedHost[] {
  return entries.map((entry) => {
    const url = urlOf(/^https?:\/\//i.test(entry) ? entry : `https://${entry}`);
    if (!url || url.href !== `${url.origin}/` || !HOSTNAME.test(url.hostname)) {
      throw new InvalidInput(`${quote(entry)} is not a host, a .suffix or an origin that alerts could be sent to.`);
    }
    return { protocol: url.protocol, hostname: url.hostname, port: url.port };
  });
}

/** Why nothing may be sent to the address, or null. The address is a secret, so this names only its host. */
export function faultInAddress(address: string, allowed: readonly AllowedHost[]): string | null {
  const url = urlOf(address);
  if (!url) return 'That is not a web address. It should begin with https://.';
  if (url.username || url.password) return 'An address for alerts cannot hold a user name or password.';
  if (allowed.some((host) => covers(host, url))) return null;
  if (url.protocol !== 'https:') return 'An address for alerts must begin with https://.';
  return `This server does not send alerts to ${quote(url.host)}. Whoever runs it can allow that with --alert-hosts.`;
}

function covers({ protocol, hostname, port }: AllowedHost, url: URL): boolean {
  const named = hostname.startsWith('.') ? url.hostname.endsWith(hostname) : url.hostname === hostname;
  return named && url.protocol === protocol && url.port === port;
}

function urlOf(text: string): URL | null {
  return URL.canParse(text) ? new URL(text) : null;
}

import { existsSync, readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { type ConnectionOptions, checkServerIdentity, type PeerCertificate } from 'node:tls';
import pg from 'pg';

// The driver gives these settings meanings of its own. Here they have those of
// https://www.postgresql.org/docs/current/libpq-ssl.html

/** Whether each attempt is encrypted, in order. */
const ATTEMPTS = new Map([
  ['disable', [false]],
  ['allow', [false, true]],
  ['prefer', [true, false]],
  ['require', [true]],
  ['verify-ca', [true]],
  ['verify-full', [true]],
]);
const SETTING = /^ssl(mode|rootcert|crl|cert|key|password)?=/;

type Settings = Map<string, string>;

/** One way to connect. */
export type Way = Pick<pg.ClientConfig, 'connectionString' | 'ssl'>;

/** The ways that psql would try for this URL, in its order. */
export function waysTo(url: string): Way[] {
  const [address, query = ''] = url.split(/\?(.*)/s);
  const pairs = query.split('&');
  const connectionString = `${address}?${pairs.filter((pair) => !SETTING.test(pair)).join('&')}`;
  const settings: Settings = new Map(pairs.filter((pair) => SETTING.test(pair)).map(readSetting));

  const system = setting(settings, 'sslrootcert') === 'system';
  const mode = setting(settings, 'sslmode') ?? (system ? 'verify-full' : 'prefer');
  const attempts = ATTEMPTS.get(mode);
  if (!attempts) throw new Error(`sslmode must be one of ${[...ATTEMPTS.keys()].join(', ')}`);
  if (system && mode !== 'verify-full') throw new Error('sslrootcert=system needs sslmode=verify-full');
  const overUnixSocket = new pg.Client({ connectionString, ssl: true }).host.startsWith('/');
  if (overUnixSocket) return [{ connectionString, ssl: false }];
  return attempts.map((encrypted) => ({ connectionString, ssl: encrypted && tlsOptions(settings, mode) }));
}

function readSetting(pair: string): [string, string] {
  if (pair === 'ssl=true') return ['sslmode', 'require'];
  const [name = '', value = ''] = pair.split(/=(.*)/s);
  if (name === 'ssl') throw new Error('its URL has ssl where it needs sslmode');
  return [name, decodeURIComponent(value)];
}

function setting(settings: Settings, name: string): string | undefined {
  return settings.get(name) ?? process.env[`PG${name.toUpperCase()}`];
}

function tlsOptions(settings: Settings, mode: string): ConnectionOptions {
  const folder = process.env.APPDATA ? join(process.env.APPDATA, 'postgresql') : join(homedir(), '.postgresql');
  function read(name: string, usual: string): Buffer | undefined {
    const file = setting(settings, name) || join(folder, usual);
    return existsSync(file) ? readFileSync(file) : undefined;
  }
  const root = setting(settings, 'sslrootcert');
  const ca = root === 'system' ? undefined : read('sslrootcert', 'root.crt');
  // A public authority vouches for a name, so it will do only where the name is checked.
  const publicly = mode === 'verify-full' && (!root || root === 'system');
  if (!ca && !publicly && mode.startsWith('verify')) {
    throw new Error(`sslmode=${mode} needs a root certificate, so name a file that holds one with sslrootcert`);
  }
  const cert = read('sslcert', 'postgresql.crt');
  return {
    ca,
    crl: ca && read('sslcrl', 'root.crl'),
    cert,
    key: cert && read('sslkey', 'postgresql.key'),
    passphrase: settings.get('sslpassword'),
    rejectUnauthorized: ca !== undefined || publicly,
    checkServerIdentity: mode === 'verify-full' ? checkName : () => undefined,
  };
}

/** Unlike Node, psql finds an IP address among a certificate's names too. */
function checkName(host: string, certificate: PeerCertificate): Error | undefined {
  const others = certificate.subjectaltname?.split(', ') ?? [];
  const common = certificate.subject?.CN === host && !others.some((name) => name.startsWith('IP Address:'));
  if (isIP(host) && (common || others.includes(`DNS:${host}`))) return undefined;
  return checkServerIdentity(host, certificate);
}

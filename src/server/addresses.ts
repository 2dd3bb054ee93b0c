import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

export interface Origins {
  /** For a browser on this computer. */
  local: string;
  /** For other devices, likeliest first. Empty on loopback. */
  network: string[];
}

// Home routers hand out 192.168 and 10 addresses. Docker and VPNs mostly take the other private ranges.
const LIKELIEST = [/^192\.168\./, /^10\./, /^(?!169\.254\.)/];

export function originsOf({ address, port }: AddressInfo, interfaces = networkInterfaces()): Origins {
  const origin = (host: string) => `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
  if (address === '::1' || address.startsWith('127.')) return { local: origin(address), network: [] };
  if (address !== '0.0.0.0' && address !== '::') return { local: origin(address), network: [origin(address)] };

  const outward = Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((found) => found.address);
  const ranked = LIKELIEST.flatMap((pattern) => outward.filter((found) => pattern.test(found)));
  return { local: origin('127.0.0.1'), network: [...new Set(ranked)].map(origin) };
}

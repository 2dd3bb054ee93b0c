import { useServerInfo } from './useServerInfo.ts';

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

/**
 * Where a link for another device should point: the server's public address, if it has one. Otherwise someone who
 * opened `localhost` must hand out its address on the network, and if it has none, `reachable` is false.
 */
export function useShareOrigin(): { origin: string; reachable: boolean } {
  const server = useServerInfo();
  if (server?.publicUrl) return { origin: server.publicUrl, reachable: true };
  if (!server || !LOOPBACK.test(location.hostname)) return { origin: location.origin, reachable: true };
  return { origin: server.networkOrigin ?? location.origin, reachable: server.networkOrigin !== null };
}

import { useEffect, useState } from 'react';
import type { ServerInfo } from '../protocol/answers.ts';
import { api } from './api.ts';

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

/**
 * Where a link for another device should point. Someone who opened `localhost` must hand out the server's address on
 * the network, and if it has none, `reachable` is false.
 */
export function useShareOrigin(): { origin: string; reachable: boolean } {
  const [shared, setShared] = useState({ origin: location.origin, reachable: true });
  useEffect(() => {
    if (!LOOPBACK.test(location.hostname)) return;
    api
      .get<ServerInfo>('/server')
      .then(({ networkOrigin }) => setShared({ origin: networkOrigin ?? location.origin, reachable: !!networkOrigin }))
      .catch(() => setShared({ origin: location.origin, reachable: false }));
  }, []);
  return shared;
}

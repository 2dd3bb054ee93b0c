import type { ServerInfo } from '../protocol/answers.ts';
import { api } from './api.ts';
import { useLoaded } from './loading/useLoaded.tsx';

let known: ServerInfo | null = null;
let asking: Promise<ServerInfo> | null = null;

/** The parts of a page share one request. */
async function ask(): Promise<ServerInfo> {
  asking ??= api.get<ServerInfo>('/server').finally(() => {
    asking = null;
  });
  known = await asking;
  return known;
}

/** Null until the server has said. */
export function useServerInfo(): ServerInfo | null {
  return useLoaded('server', async () => known ?? ask()).value ?? known;
}

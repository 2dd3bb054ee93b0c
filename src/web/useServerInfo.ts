import { useEffect } from 'react';
import type { ServerInfo } from '../protocol/answers.ts';
import { api } from './api.ts';
import { watchedValue } from './watched-value.ts';

const known = watchedValue<ServerInfo | null>(null);
let asked = false;

/** Null until the server has said. If it cannot be reached, the next part of the page to appear asks again. */
export function useServerInfo(): ServerInfo | null {
  useEffect(() => {
    if (asked) return;
    asked = true;
    api.get<ServerInfo>('/server').then(known.set, () => {
      asked = false;
    });
  }, []);
  return known.useValue();
}

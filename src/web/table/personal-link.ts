import type { TableState } from '../../protocol/answers.ts';
import { api, tablePath } from '../api.ts';
import { holdTokens, tokensAt } from './held-seats.ts';

// Tokens travel in the fragment, which a browser sends to no server.
const PREFIX = '#seat=';

export function personalLink(origin: string, table: string, tokens: readonly string[]): string {
  return `${origin}/t/${table}${PREFIX}${tokens.join('.')}`;
}

export function isPersonalLink(): boolean {
  return location.hash.startsWith(PREFIX);
}

/** Adds the seats in this page's address to those held, then takes them out of the address, which may get shared. */
export async function followPersonalLink(table: string): Promise<void> {
  for (const token of location.hash.slice(PREFIX.length).split('.')) {
    const { seat, host } = await api.get<TableState>(tablePath(table), token);
    holdTokens(table, seat === host ? [token, ...tokensAt(table)] : [...tokensAt(table), token]);
  }
  history.replaceState(null, '', location.pathname);
}

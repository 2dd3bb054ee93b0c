import type { TableState } from '../../protocol/answers.ts';
import { api, tablePath } from '../api.ts';
import { readStored, store } from '../storage.ts';
import { holdTokens, tokensAt } from './held-seats.ts';

// Tokens travel in the fragment, which a browser sends to no server.
const PREFIX = '#seat=';

export function personalLink(origin: string, table: string, tokens: readonly string[]): string {
  return `${origin}/t/${table}${PREFIX}${tokens.join('.')}`;
}

export function isPersonalLink(fragment = location.hash): boolean {
  return fragment.startsWith(PREFIX);
}

export async function holdSeatsIn(table: string, fragment: string): Promise<void> {
  for (const token of fragment.slice(PREFIX.length).split('.')) {
    const { seat, host } = await api.get<TableState>(tablePath(table), token);
    noteLinkOffered(table);
    holdTokens(table, seat === host ? [token, ...tokensAt(table)] : [...tokensAt(table), token]);
  }
}

/** Adds the seats in this page's address to those held, then takes them out of the address, which may get shared. */
export async function followPersonalLink(table: string): Promise<void> {
  await holdSeatsIn(table, location.hash);
  history.replaceState(null, '', location.pathname);
}

/** Whether the player has been asked to save his link, or came by it and so has it. */
export const isLinkOffered = (table: string) => readStored(`link-offered.${table}`) === true;
export const noteLinkOffered = (table: string) => store(`link-offered.${table}`, true);

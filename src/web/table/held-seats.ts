import { isRecord } from '../../kernel/json.ts';
import type { Seated } from '../../protocol/answers.ts';
import type { TimerRequest } from '../../protocol/requests.ts';
import { api, tablePath } from '../api.ts';
import { readStored, store } from '../storage.ts';
import { watchedValue } from '../watched-value.ts';

/** The seats that this browser holds at one table. The host's token, if it is among them, comes first. */
export interface Held {
  table: string;
  tokens: string[];
}

/** The latest first. */
export function heldTables(): Held[] {
  const stored = readStored('tables');
  if (!Array.isArray(stored)) return [];
  return stored.filter((held): held is Held => isRecord(held) && !!held.table && Array.isArray(held.tokens));
}

export function tokensAt(table: string): string[] {
  return heldTables().find((held) => held.table === table)?.tokens ?? [];
}

export function holdTokens(table: string, tokens: readonly string[]): void {
  const others = heldTables().filter((held) => held.table !== table);
  store('tables', tokens.length > 0 ? [{ table, tokens: [...new Set(tokens)] }, ...others] : others);
}

function storedText(key: string): string {
  const text = readStored(key);
  return typeof text === 'string' ? text : '';
}

export function lastName(): string {
  return storedText('name');
}

export function rememberName(name: string): void {
  store('name', name.trim());
}

/** As it is being typed. It is remembered once it has opened a table. */
export const serverPassword = watchedValue(storedText('password'));

export async function openTable(
  game: string,
  seats: number,
  name: string,
  settings: { options?: object } & Partial<TimerRequest> = {},
): Promise<Seated> {
  const password = serverPassword.get() || undefined;
  const seated = await api.post<Seated>('/tables', { game, seats, name, password, ...settings });
  if (password) store('password', password);
  holdTokens(seated.table, [seated.token]);
  return seated;
}

export async function takeSeat(table: string, name: string, invitation?: string): Promise<void> {
  const { token } = await api.post<Seated>(tablePath(table, '/seats'), { name, invitation });
  holdTokens(table, [...tokensAt(table), token]);
}

import { type Action, leavesChoice } from '../../kernel/decision.ts';
import type { TableState } from '../../protocol/answers.ts';
import { newKey } from '../api.ts';
import { readStored, store } from '../storage.ts';

/** What may be done at any time keeps its id all game, so it holds for this long, or until the table's wait ends. */
export const FRESH_MS = 60_000;

interface Made {
  key: string;
  /** Which of this browser's tokens it is for. */
  owner: string;
  /** The table has gone back to an earlier copy since. */
  outdated?: true;
}

interface Act extends Made {
  type: 'act';
  decision: string;
  action: Action;
  seen: number;
  /** How the question stood when he answered it. */
  asked: { at: number; startedAt: number | null; wait: number | null; required: boolean; forShow: boolean };
}

interface Say extends Made {
  type: 'say';
  text: string;
  to: number | null;
  /** When the person in that seat sat down. */
  toSince: number | null;
}

/** A request that the server has yet to answer. It is kept in the browser until then, whether or not the page is. */
export type TableRequest = Act | Say;

/** Enough of a token to tell it from the others, and too little to use. */
export const ownerOf = (token: string | null) => token?.slice(0, 8) ?? 'spectator';

export function actAt(state: TableState, owner: string, decision: string, action: Action): TableRequest {
  const { required = false, fields = [] } = state.decisions.find(({ id }) => id === decision) ?? {};
  const { startedAt, version: seen, wait } = state;
  const forShow = required && !leavesChoice(fields);
  const asked = { at: Date.now(), startedAt, wait: wait?.id ?? null, required, forShow };
  return { type: 'act', key: newKey(), owner, decision, action, seen, asked };
}

export function sayAt(state: TableState, owner: string, text: string, to: number | null): TableRequest {
  return { type: 'say', key: newKey(), owner, text, to, toSince: sinceAt(state, to) };
}

function sinceAt({ players }: TableState, seat: number | null): number | null {
  return seat === null ? null : (players[seat]?.since ?? null);
}

/** Whether it would now answer some other question than the one that he saw, or reach some other person. */
export function hasLapsed(request: TableRequest, state: TableState): boolean {
  if (request.outdated) return true;
  if (request.type === 'say') return request.toSince !== sinceAt(state, request.to);
  const { asked } = request;
  const open = state.decisions.find(({ id }) => id === request.decision);
  if (!open || asked.startedAt !== state.startedAt) return true;
  if (open.required) return false;
  // He has answered since, on another device.
  if (asked.required) return true;
  return asked.wait !== (state.wait?.id ?? null) && Date.now() - asked.at > FRESH_MS;
}

/**
 * One that has lapsed may have been stored, and only its answer lost. So it still goes, addressed to nothing: the
 * server then answers a repeat as it did before, and can only refuse anything else.
 */
export function messageFor(request: TableRequest, lapsed: boolean): object {
  const { type, key } = request;
  if (type === 'say') return { type, key, text: request.text, to: lapsed ? -1 : request.to };
  return { type, key, decision: lapsed ? '' : request.decision, action: request.action, seen: request.seen };
}

const storageKey = (table: string) => `unanswered.${table}`;

function keptAt(table: string): TableRequest[] {
  const stored = readStored(storageKey(table));
  return Array.isArray(stored) ? stored : [];
}

export function keptFor(table: string, token: string | null): TableRequest[] {
  return keptAt(table).filter(({ owner }) => owner === ownerOf(token));
}

/** It reads afresh each time, since other tabs and seats keep theirs in the same list. */
export function changeKept(table: string, change: (kept: TableRequest[]) => TableRequest[]): void {
  store(storageKey(table), change(keptAt(table)));
}

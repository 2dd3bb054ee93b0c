import type { Game } from '../kernel/game.ts';
import { same } from '../kernel/json.ts';
import type { Match } from '../kernel/match.ts';
import type { TableState, Update } from '../protocol/answers.ts';
import { diff } from '../protocol/diff.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { Operation } from '../protocol/patch.ts';
import type { LogRow } from '../store/store.ts';
import { seatWithHash, type Token } from './access.ts';
import { itemsFor } from './log.ts';
import { Refusal } from './refusal.ts';
import { hashToken } from './secrets.ts';
import type { Snapshot } from './snapshot.ts';
import { playersAt, tableState } from './table-state.ts';

export interface Watcher {
  token: Token;
  show(update: Update): void;
  /** The watcher's token has stopped working, or its state cannot be made. */
  dismiss(error: unknown): void;
}

interface Following {
  /** Looked for at every change, since seats move and change hands. */
  readonly tokenHash: string | null;
  /** The state that he was last sent. */
  shown: TableState;
}

/** Those who follow one table. */
export class Watchers {
  readonly #following = new Map<Watcher, Following>();
  /** The present state by seat, so that all the spectators share one. */
  #states = new Map<number | null, TableState>();
  /** One list for every state until it changes, so that no diff has to look into it. */
  #players: TableState['players'];

  constructor(
    private readonly game: Game,
    private snapshot: Snapshot,
    private match: Match | null,
  ) {
    this.#players = playersAt(snapshot);
  }

  get size(): number {
    return this.#following.size;
  }

  add(watcher: Watcher): () => void {
    if (this.size >= LIMITS.watchersPerTable && watcher.token === null) {
      throw new Refusal('too-many', `A table takes ${LIMITS.watchersPerTable} watchers at once.`);
    }
    const tokenHash = watcher.token === null ? null : hashToken(watcher.token);
    const state = this.#stateOf(tokenHash);
    watcher.show({ type: 'state', state, chronicled: this.game.reveals !== undefined });
    this.#following.set(watcher, { tokenHash, shown: state });
    return () => this.#following.delete(watcher);
  }

  publish(snapshot: Snapshot, match: Match | null, rows: readonly LogRow[]): void {
    this.snapshot = snapshot;
    this.match = match;
    // V8 links a cleared map's old entries to its new ones, which keeps every state until a full collection.
    this.#states = new Map();
    const players = playersAt(snapshot);
    if (!same(players, this.#players)) this.#players = players;
    const updates = new Map<TableState, Update | null>();
    for (const [watcher, following] of this.#following) {
      try {
        const { tokenHash, shown } = following;
        const state = this.#stateOf(tokenHash);
        if (!updates.has(shown)) updates.set(shown, this.#update(shown, state, rows));
        const update = updates.get(shown);
        if (!update) continue;
        following.shown = state;
        watcher.show(update);
      } catch (error) {
        this.#following.delete(watcher);
        watcher.dismiss(error);
      }
    }
  }

  #stateOf(tokenHash: string | null): TableState {
    const seat = tokenHash === null ? null : seatWithHash(this.snapshot, tokenHash);
    const state = this.#states.get(seat) ?? tableState(this.snapshot, this.match, seat, this.#players);
    this.#states.set(seat, state);
    return state;
  }

  /** Null if it would only signal that somebody has done something in secret. */
  #update(shown: TableState, state: TableState, rows: readonly LogRow[]): Update | null {
    const patch = diff(shown, state);
    const log = itemsFor(this.snapshot, state.seat, rows);
    return log.length === 0 && patch.every(isMereSignal) ? null : { type: 'patch', from: shown.version, patch, log };
  }
}

/** Any act raises the version, and takes away the last player's undo. */
function isMereSignal(operation: Operation): boolean {
  return operation.path === '/version' || (operation.path === '/undo' && 'value' in operation && !operation.value);
}

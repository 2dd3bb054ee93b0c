import type { Game } from '../kernel/game.ts';
import type { Match } from '../kernel/match.ts';
import type { TableState, Update } from '../protocol/answers.ts';
import { diff } from '../protocol/diff.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { Operation } from '../protocol/patch.ts';
import type { LogRow } from '../store/store.ts';
import { type Token, viewerOf } from './access.ts';
import { itemsFor } from './log.ts';
import { Refusal } from './refusal.ts';
import type { Snapshot } from './snapshot.ts';
import { tableState } from './table-state.ts';

export interface Watcher {
  token: Token;
  show(update: Update): void;
  /** The watcher's token has stopped working, or its state cannot be made. */
  dismiss(error: unknown): void;
}

/** Those who follow one table, each with the state that he was last sent. */
export class Watchers {
  readonly #shown = new Map<Watcher, TableState>();
  /** The present state by seat, so that all the spectators share one. */
  readonly #states = new Map<number | null, TableState>();

  constructor(
    private readonly game: Game,
    private snapshot: Snapshot,
    private match: Match | null,
  ) {}

  get size(): number {
    return this.#shown.size;
  }

  add(watcher: Watcher): () => void {
    if (this.size >= LIMITS.watchersPerTable && watcher.token === null) {
      throw new Refusal('too-many', `A table takes ${LIMITS.watchersPerTable} watchers at once.`);
    }
    const state = this.#stateOf(watcher);
    watcher.show({ type: 'state', state, chronicled: this.game.reveals !== undefined });
    this.#shown.set(watcher, state);
    return () => this.#shown.delete(watcher);
  }

  publish(snapshot: Snapshot, match: Match | null, rows: readonly LogRow[]): void {
    this.snapshot = snapshot;
    this.match = match;
    this.#states.clear();
    const updates = new Map<TableState, Update | null>();
    for (const [watcher, shown] of this.#shown) {
      try {
        const state = this.#stateOf(watcher);
        if (!updates.has(shown)) updates.set(shown, this.#update(shown, state, rows));
        const update = updates.get(shown);
        if (!update) continue;
        this.#shown.set(watcher, state);
        watcher.show(update);
      } catch (error) {
        this.#shown.delete(watcher);
        watcher.dismiss(error);
      }
    }
  }

  #stateOf({ token }: Watcher): TableState {
    const seat = viewerOf(this.snapshot, token);
    const state = this.#states.get(seat) ?? tableState(this.snapshot, this.match, seat);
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

import type { Action } from '../kernel/decision.ts';
import { recordedDice, secureDice } from '../kernel/dice.ts';
import type { Game } from '../kernel/game.ts';
import { copy } from '../kernel/json.ts';
import { type Match, resumeMatch } from '../kernel/match.ts';
import type { Commit, LogRow } from '../store/store.ts';
import { Refusal } from './refusal.ts';
import { type Chooser, dueAt, type LogEntry, type Snapshot } from './snapshot.ts';
import { nextWait } from './wait.ts';

/**
 * A change to a table, made on a copy. Until it is committed nobody sees it, and if a command or the rules throw it is
 * simply dropped.
 */
export class Draft {
  readonly snapshot: Snapshot;
  readonly dice = recordedDice(secureDice());
  readonly now = Date.now();
  readonly #rows: LogRow[] = [];
  readonly #playedFor: number[] = [];
  #match: Match | null;

  constructor(
    readonly game: Game,
    committed: Snapshot,
  ) {
    this.snapshot = copy({ ...committed, match: null });
    this.#match = committed.match && resumeMatch(game, committed.match, { dice: this.dice });
  }

  get started(): boolean {
    return this.#match !== null;
  }

  get match(): Match {
    if (!this.#match) throw new Refusal('not-now', 'The game has not started yet.');
    return this.#match;
  }

  log(entry: LogEntry, key: string | null = null): void {
    this.#rows.push({ sequence: ++this.snapshot.version, key, entry });
  }

  begin(match: Match): void {
    this.#match = match;
    this.log({ type: 'started', dice: this.dice.take(), events: match.opening });
    this.snapshot.startedAt = this.snapshot.version;
  }

  act(seat: number, action: Action, by: Chooser, key: string | null = null): void {
    const events = this.match.act(seat, action);
    this.log({ type: 'acted', seat, by, action, dice: this.dice.take(), events }, key);
    if (by === 'timer' || by === 'host') this.#playedFor.push(seat);
    const { outcome } = this.match;
    if (outcome) this.snapshot.results.push(outcome);
  }

  /** What to store and the match to show, or null if nothing changed. */
  finish(botPauseMs: number): { commit: Commit; match: Match | null } | null {
    if (this.#rows.length === 0) return null;
    const { snapshot } = this;
    const match = this.#match;
    if (match) {
      const wait = nextWait(snapshot, match, this.now, botPauseMs);
      if (wait?.id !== snapshot.wait?.id) snapshot.playedFor = this.#playedFor;
      snapshot.wait = wait;
      snapshot.match = match.save();
    }
    const commit = { table: snapshot.id, code: snapshot.code, snapshot, dueAt: dueAt(snapshot), rows: this.#rows };
    return { commit, match };
  }
}

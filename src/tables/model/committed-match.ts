import type { Decision } from '../../kernel/decision.ts';
import { scriptedDice } from '../../kernel/dice.ts';
import type { Equipment, Game } from '../../kernel/game.ts';
import { copy } from '../../kernel/json.ts';
import { Match, resumeMatch, type SavedMatch } from '../../kernel/match.ts';
import { copySharing } from './sharing.ts';

const NO_DICE = scriptedDice([]);

/** The match that a draft plays on. */
export interface Loan {
  match: Match;
  /** The match as it now stands, committed. The loan may be read after that, but not played on. */
  commit(): CommittedMatch;
}

/**
 * A match whose state will not change again. So its decisions are worked out once and its views need no copy, and
 * whoever is given either must only read it.
 */
export class CommittedMatch extends Match {
  readonly #decisions: Decision[][] = [];
  /** An equal state that shares nothing: the one that the last draft played on, which saves the next a copy. */
  #spare: unknown;

  constructor(
    game: Game,
    readonly state: unknown,
    spare?: unknown,
  ) {
    super(game, state, NO_DICE);
    this.#spare = spare;
  }

  static resume(game: Game, saved: SavedMatch): CommittedMatch {
    return new CommittedMatch(game, resumeMatch(game, saved).save().state);
  }

  /** A draft that is dropped takes the spare state with it, whatever it has done to it. */
  lend({ dice, checkpoint }: Equipment): Loan {
    const { game } = this;
    const state = this.#spare ?? copy(this.state);
    this.#spare = undefined;
    return {
      match: new Match(game, state, dice, [], checkpoint),
      commit: () => new CommittedMatch(game, copySharing(this.state, state), state),
    };
  }

  override decisions(seat: number): Decision[] {
    this.#decisions[seat] ??= super.decisions(seat);
    return this.#decisions[seat];
  }

  override view(seat: number | null): unknown {
    return this.game.peek ? this.game.peek(this.state, seat) : super.view(seat);
  }
}

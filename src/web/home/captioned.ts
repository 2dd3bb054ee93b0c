import type { GameTypes } from '../../kernel/game.ts';
import type { TableState } from '../../protocol/answers.ts';

/** For a game whose title does not tell its tables apart. */
export interface Captioned<T extends GameTypes = GameTypes> {
  /** What one table is called in the list of a player's own. */
  caption?(state: TableState<T>): string;
}

import type { GameTypes } from '../kernel/game.ts';
import type { Match } from '../kernel/match.ts';
import type { Onlooker } from './play-out.ts';
import type { Counts, Tally } from './tally.ts';

/** What a game adds to a simulation's result, by name. */
export type Figures = Record<string, number | Counts>;

/** Gathers the figures that only one game has. */
export interface Observer<T extends GameTypes = GameTypes> {
  /** A heading for each figure. */
  readonly titles: Readonly<Record<string, string>>;
  /** `onlooker` and `ended` are given the tally of one game, and `figures` the sum of all. */
  onlooker(tally: Tally): Onlooker<T>;
  ended(tally: Tally, match: Match<T>): void;
  figures(tally: Tally): Figures;
}

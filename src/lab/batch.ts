import { gameNamed } from '../games/registry.ts';
import { createBot } from '../kernel/bots.ts';
import type { Seed } from '../kernel/dice.ts';
import { startMatch } from '../kernel/match.ts';
import { type Move, playOut } from './play-out.ts';
import { observers } from './registry.ts';
import { count, type Tally } from './tally.ts';

/** Some of a simulation's games, as plain data that can be sent to a thread. */
export interface Batch {
  readonly game: string;
  readonly options: unknown;
  /** By seat. */
  readonly bots: readonly string[];
  readonly seed: Seed;
  /** The number of its first game, from 0. */
  readonly first: number;
  readonly games: number;
}

export function playBatch(batch: Batch): Tally {
  const tally: Tally = {};
  for (let number = batch.first; number < batch.first + batch.games; number++) {
    // Dice go by the game's number, so it does not matter which thread plays it.
    const seed = `${batch.seed}/${number}`;
    try {
      playGame(batch, seed, tally);
    } catch (cause) {
      throw new Error(`In the game with seed "${seed}": ${cause instanceof Error ? cause.message : cause}`, { cause });
    }
  }
  return tally;
}

function playGame({ game: id, options, bots: names }: Batch, seed: string, tally: Tally): void {
  const game = gameNamed(id);
  const observer = observers[id];
  const match = startMatch(game, { seats: names.length, options, seed });
  const bots = names.map((name, seat) => createBot(game, name, { seed: `${seed}/${seat}` }));
  count(tally, 'totals', 'actions', playOut(match, bots, observer && ((move: Move) => observer.moved(tally, move))));
  observer?.ended(tally, match);

  const { outcome } = match;
  if (!outcome) return;
  count(tally, 'endings', outcome.ending);
  if (outcome.winners.length > 0) count(tally, 'totals', 'decided');
  for (const seat of outcome.winners) count(tally, 'wins', seat);
}

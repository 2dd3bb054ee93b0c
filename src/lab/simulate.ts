import { gameNamed } from '../games/registry.ts';
import { createBot } from '../kernel/bots.ts';
import { type Seed, seededDice } from '../kernel/dice.ts';
import { InvalidInput } from '../kernel/errors.ts';
import type { Game } from '../kernel/game.ts';
import { at, times } from '../kernel/lists.ts';
import { checkSetup } from '../kernel/match.ts';
import { counted, quote } from '../kernel/words.ts';
import type { Batch } from './batch.ts';
import { observers } from './registry.ts';
import { type Counts, merge, ranked, type Tally } from './tally.ts';

/** Enough to keep every thread busy to the end, and a progress bar moving. */
const BATCHES = 400;

export interface Simulation {
  readonly games: number;
  readonly seats: number;
  /** A name for each seat, or one for all. */
  readonly bots: readonly string[];
  readonly seed: Seed;
  readonly options?: unknown;
  /** One for each core unless given. The result does not depend on it. */
  readonly threads?: number;
  readonly onProgress?: (played: number) => void;
}

export interface SimulationResult {
  games: number;
  /** Those that occurred, the commonest first. */
  endings: Counts;
  /** By seat. A shared win counts for each winner. */
  wins: number[];
  /** The games that had a winner, with a seat or without. */
  decided: number;
  actions: number;
  /** The game's own figures. */
  [figure: string]: number | number[] | Counts;
}

/** Has bots play many games of one of the games in the registry. */
export async function simulate(game: Game, simulation: Simulation): Promise<SimulationResult> {
  const { games, seats, threads, onProgress } = simulation;
  checkCount('games', games);
  if (threads !== undefined) checkCount('threads', threads);
  const batches = batchesFor(game, simulation);

  const tally: Tally = {};
  let played = 0;
  const finished = (batch: Batch, counts: Tally) => {
    merge(tally, counts);
    played += batch.games;
    onProgress?.(played);
  };
  // Loaded here, so that importing the library brings in nothing of Node's.
  const { playBatches } = await import('./threads.ts');
  await playBatches(batches, finished, threads);

  return {
    games,
    endings: Object.fromEntries(ranked(tally.endings)),
    wins: times(seats, (seat) => tally.wins?.[seat] ?? 0),
    decided: tally.totals?.decided ?? 0,
    actions: tally.totals?.actions ?? 0,
    ...observers[game.id]?.figures(tally),
  };
}

function checkCount(name: string, value: number): void {
  if (Number.isSafeInteger(value) && value > 0) return;
  throw new InvalidInput(`"${name}" takes a whole number from 1, not ${quote(value)}.`);
}

/** Refuses here whatever a thread would refuse, where the message can be plain. */
function batchesFor(game: Game, { games, seats, bots: names, seed, options: given }: Simulation): Batch[] {
  if (gameNamed(game.id) !== game) throw new InvalidInput('Only the games that come with Ides can be simulated.');
  const options = checkSetup(game, seats, given);
  if (names.length !== 1 && names.length !== seats) {
    const wanted = seats === 1 ? 'for the one seat' : `for all ${seats} seats or one for each`;
    throw new InvalidInput(`Name one bot ${wanted}, not ${counted(names.length, 'bot')}.`);
  }
  const dice = seededDice(seed);
  for (const name of names) createBot(game, name, { dice });

  const bots = times(seats, (seat) => at(names, seat % names.length));
  const size = Math.ceil(games / BATCHES);
  return times(Math.ceil(games / size), (index) => {
    const first = index * size;
    return { game: game.id, options, bots, seed, first, games: Math.min(size, games - first) };
  });
}

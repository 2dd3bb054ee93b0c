import { createBot } from '../kernel/bots.ts';
import { type Seed, seededDice } from '../kernel/dice.ts';
import { InvalidInput } from '../kernel/errors.ts';
import type { Bot, Game, GameTypes } from '../kernel/game.ts';
import { at, times } from '../kernel/lists.ts';
import { counted } from '../kernel/words.ts';

/** A bot's name for each seat. Refuses here whatever a thread would refuse, where the message can be plain. */
export function lineUp(game: Game, seats: number, names: readonly string[], seed: Seed): string[] {
  if (names.length !== 1 && names.length !== seats) {
    const wanted = seats === 1 ? 'for the one seat' : `for all ${seats} seats or one for each`;
    throw new InvalidInput(`Name one bot ${wanted}, not ${counted(names.length, 'bot')}.`);
  }
  const dice = seededDice(seed);
  for (const name of names) createBot(game, name, { dice });
  return times(seats, (seat) => at(names, seat % names.length));
}

export function botsFor<T extends GameTypes>(game: Game<T>, names: readonly string[], seed: string): Bot<T>[] {
  return names.map((name, seat) => createBot(game, name, { seed: `${seed}/${seat}` }));
}

/** Dice go by the game's number, so it does not matter which thread plays it. A fault names the seed. */
export function playNumbered<Result>(runSeed: Seed, number: number, play: (seed: string) => Result): Result {
  const seed = `${runSeed}/${number}`;
  try {
    return play(seed);
  } catch (cause) {
    throw new Error(`In the game with seed "${seed}": ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

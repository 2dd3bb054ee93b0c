import { InvalidInput } from '../kernel/errors.ts';
import type { Game } from '../kernel/game.ts';
import { listed, quote } from '../kernel/words.ts';
import { caesar } from './caesar/game.ts';
import { republic } from './republic/game.ts';

export const games: readonly Game[] = [caesar, republic];

export function gameNamed(id: string, among: readonly Game[] = games): Game {
  const game = among.find((candidate) => candidate.id === id);
  if (game) return game;
  const known = among.map((candidate) => quote(candidate.id));
  throw new InvalidInput(`There is no game ${quote(id)}. Ides has ${listed(known)}.`);
}

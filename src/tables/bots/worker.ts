import { gameNamed } from '../../games/registry.ts';
import type { Counsel } from '../../kernel/game.ts';
import { type BotInput, think } from './thinker.ts';

export default function answer(input: BotInput): Counsel | null {
  return think(gameNamed(input.game), input);
}

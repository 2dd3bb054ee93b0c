import { gameNamed } from '../../games/registry.ts';
import type { Counsel } from '../../kernel/game.ts';
import { type Question, think } from './question.ts';

export default function answer(question: Question): Counsel | null {
  return think(gameNamed(question.game), question);
}

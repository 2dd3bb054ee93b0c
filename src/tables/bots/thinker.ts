import { createBot } from '../../kernel/bots.ts';
import type { Decision } from '../../kernel/decision.ts';
import type { Seed } from '../../kernel/dice.ts';
import type { Bot, Counsel, Game } from '../../kernel/game.ts';

/** All that a bot is told. It is plain JSON, so it can be sent to another thread. */
export interface BotInput {
  game: string;
  bot: string;
  view: unknown;
  decisions: Decision[];
  /** Without one, the bot's dice are cryptographic. */
  seed?: Seed;
}

/** Answers questions off the server's main thread. */
export interface Thinker {
  /** How many questions it has yet to answer. */
  readonly backlog: number;
  ask(question: BotInput): Promise<Counsel | null>;
  close(): Promise<void>;
}

export function counselOf(bot: Bot, view: unknown, decisions: readonly Decision[]): Counsel | null {
  if (bot.counsel) return bot.counsel(view, decisions);
  const action = bot.choose(view, decisions);
  return action && { action, reason: '' };
}

export function think(game: Game, { bot, view, decisions, seed }: BotInput): Counsel | null {
  return counselOf(createBot(game, bot, { seed }), view, decisions);
}

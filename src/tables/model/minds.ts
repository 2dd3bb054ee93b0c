import { createBot } from '../../kernel/bots.ts';
import type { Bot, Game, GameEvent, Mind } from '../../kernel/game.ts';
import { copy, same } from '../../kernel/json.ts';
import { countOf, times } from '../../kernel/lists.ts';
import { spreadNews } from '../../kernel/play-on.ts';
import { MOST_WORDS } from '../../kernel/speaking-order.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { Draft } from './draft.ts';
import { lessonUnderWay, type Snapshot } from './snapshot.ts';
import { setTalk, talkOf } from './talk.ts';

// A bot is made afresh for each thing that it does, from what the table keeps for its seat.

/** Undefined for a person, for a bot that plays at random, and in a game that has none. */
export function temperamentOf(game: Game, { occupants, temperaments }: Snapshot, seat: number): string | undefined {
  const bot = occupants[seat]?.bot;
  return bot && bot !== 'random' ? (temperaments?.[seat] ?? game.temperaments?.[0]) : undefined;
}

/** The people who want no offers from bots, or have had their share. */
export function undisturbedAt(snapshot: Snapshot): number[] {
  const { approached } = talkOf(snapshot);
  const hasHadEnough = (seat: number) => countOf(approached, (one) => one === seat) >= LIMITS.unaskedOffersPerYear;
  return snapshot.occupants.flatMap((one, seat) =>
    one && !one.bot && (one.undisturbed || hasHadEnough(seat)) ? seat : [],
  );
}

export function mindOf(game: Game, snapshot: Snapshot, seat: number): Mind {
  const temperament = temperamentOf(game, snapshot, seat);
  if (!game.talk) return { temperament };
  const people = snapshot.occupants.flatMap((one, place) => (one && !one.bot ? place : []));
  const memory = snapshot.memories?.[seat] ?? undefined;
  return { temperament, memory, people, undisturbed: undisturbedAt(snapshot), lesson: lessonUnderWay(snapshot) };
}

export function remember(snapshot: Snapshot, seat: number, memory: unknown): void {
  const { memories = [], occupants } = snapshot;
  if (memory === undefined || same(memories[seat] ?? null, memory)) return;
  snapshot.memories = occupants.map((_, one) => (one === seat ? copy(memory) : (memories[one] ?? null)));
}

/** Nobody listens for a seat while a person plays it, so what a bot knew there would be out of date. */
export function forget(snapshot: Snapshot, seat: number): void {
  remember(snapshot, seat, null);
}

/** Tells each bot what its seat saw, and notes who may want a word. */
export function tellBots(draft: Draft, events: readonly GameEvent[]): void {
  const { game, match, snapshot } = draft;
  const { talk } = game;
  if (!talk || !snapshot.occupants.some((one) => one?.bot)) return;
  if (snapshot.talk && events.some((event) => talk.opensYear?.(event))) setTalk(snapshot, { approached: [] });
  if (!events.some(talk.isMemorable)) return;
  const listeners = times(match.seats, (seat) => listenerIn(draft, seat));
  const stirred = spreadNews(talk, listeners, events, () => match.view(null));
  if (stirred.length > 0) setTalk(snapshot, { stirred: stirred.flatMap((seat) => times(MOST_WORDS, () => seat)) });
}

/** A bot that fails to take something in goes on with what it knew. */
function listenerIn({ game, snapshot, config }: Draft, seat: number): Pick<Bot, 'hear'> {
  const name = snapshot.occupants[seat]?.bot;
  if (!name) return {};
  const report = (cause: unknown) =>
    config.report(new Error(`The ${name} bot failed to listen, in seat ${seat} of table ${snapshot.id}.`, { cause }));
  try {
    const bot = createBot(game, name, copy(mindOf(game, snapshot, seat)));
    const hear: Bot['hear'] = (_, events, view) => {
      try {
        bot.hear?.(seat, copy(events), view);
        remember(snapshot, seat, bot.memory?.(seat));
      } catch (cause) {
        report(cause);
      }
    };
    return bot.hear ? { hear } : {};
  } catch (cause) {
    report(cause);
    return {};
  }
}

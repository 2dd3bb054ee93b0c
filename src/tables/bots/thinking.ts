import type { Decision } from '../../kernel/decision.ts';
import type { Counsel, Game } from '../../kernel/game.ts';
import { same } from '../../kernel/json.ts';
import type { Match } from '../../kernel/match.ts';
import type { LogRow } from '../../store/store.ts';
import type { LogEntry, Snapshot } from '../model/snapshot.ts';
import { choicesOf, nextBots, thinksLong } from './awaited.ts';
import type { BotInput, Thinker } from './thinker.ts';

/** How often a bot that is due starts again because others have changed what it sees. After that its answer stands. */
export const MOST_RETHINKS = 2;

/** What a bot made of the decision that it owes. */
export type Thought = { owed: Decision } & (
  | { result: 'failed'; cause: unknown }
  /** It is `dated` if the seat's view has changed since. */
  | { result: 'answered'; counsel: Counsel | null; dated: boolean }
);

/** By seat. */
export type Thoughts = ReadonlyMap<number, Thought>;

const NO_THOUGHTS: Thoughts = new Map();

/** One seat's thinking about one decision. */
interface Attempt {
  input: BotInput;
  /** Null once the seat has acted, or an action is undone: the same decision may then be another question. */
  owed: Decision | null;
  rethinks: number;
  /** Null until the answer comes. */
  thought: Thought | null;
}

/** The thinking of one table's bots. It begins with their pause, and none of it is stored or shown. */
export class BotThinking {
  readonly #attempts = new Map<number, Attempt>();
  #ready: Thoughts | null = null;
  #closed = false;

  constructor(
    private readonly thinker: Thinker,
    private readonly report: (error: unknown) => void,
    private readonly game: Game,
    private snapshot: Snapshot,
    private match: Match | null,
    private readonly onReady: () => void,
  ) {
    this.#review();
  }

  /** The thoughts of all who play next, or null while any is still thinking. */
  get ready(): Thoughts | null {
    return this.#ready;
  }

  follow(snapshot: Snapshot, match: Match | null, rows: readonly LogRow[]): void {
    this.snapshot = snapshot;
    this.match = match;
    for (const [seat, attempt] of this.#attempts) {
      if (rows.some(({ entry }) => endsAttempt(entry as LogEntry, seat))) attempt.owed = null;
    }
    this.#review();
  }

  close(): void {
    this.#closed = true;
  }

  #review(): void {
    const { game, snapshot, match } = this;
    const thinkers = snapshot.occupants.some((one) => thinksLong(game, one)) && snapshot.pausedAt === null;
    if (!thinkers && this.#attempts.size === 0) {
      this.#ready = NO_THOUGHTS;
      return;
    }
    const seats = match && thinkers ? nextBots({ game, snapshot, match }) : [];
    const thoughts = new Map<number, Thought>();
    let thinking = false;
    for (const seat of seats) {
      const occupant = snapshot.occupants[seat];
      const choices = match && occupant && thinksLong(game, occupant) && choicesOf(match, seat, occupant);
      if (!choices || !occupant.bot) continue;
      const input = { game: game.id, bot: occupant.bot, view: match.view(seat), decisions: choices.offered };
      const thought = this.#thoughtOn(seat, input, choices.owed);
      if (thought) thoughts.set(seat, thought);
      else thinking = true;
    }
    for (const [seat, { thought }] of this.#attempts) if (thought && !seats.includes(seat)) this.#attempts.delete(seat);
    this.#ready = thinking ? null : thoughts;
  }

  /** Null if the seat is still thinking, or has to think again. It thinks of one thing at a time. */
  #thoughtOn(seat: number, input: BotInput, owed: Decision): Thought | null {
    const attempt = this.#attempts.get(seat);
    if (attempt && !attempt.thought) return null;
    const isDue = (this.snapshot.wait?.botsDueAt ?? 0) <= Date.now();
    const goesOn = attempt?.input.bot === input.bot && same(attempt.owed, owed);
    if (goesOn && attempt.thought) {
      const { thought } = attempt;
      if (thought.result === 'failed' || same(attempt.input, input)) return thought;
      if (isDue && attempt.rethinks >= MOST_RETHINKS) return { ...thought, dated: true };
    }
    const next = { input, owed, rethinks: goesOn && isDue ? attempt.rethinks + 1 : 0, thought: null };
    this.#attempts.set(seat, next);
    this.#think(next, owed).catch(this.report);
    return null;
  }

  async #think(attempt: Attempt, owed: Decision): Promise<void> {
    attempt.thought = await this.thinker.ask(attempt.input).then(
      (counsel): Thought => ({ owed, result: 'answered', counsel, dated: false }),
      (cause: unknown): Thought => ({ owed, result: 'failed', cause }),
    );
    if (this.#closed) return;
    this.#review();
    if (this.#ready) this.onReady();
  }
}

function endsAttempt(entry: LogEntry, seat: number): boolean {
  return entry.type === 'undone' || entry.type === 'started' || (entry.type === 'acted' && entry.seat === seat);
}

import type { Decision } from '../../kernel/decision.ts';
import type { Counsel, Game } from '../../kernel/game.ts';
import { same } from '../../kernel/json.ts';
import type { Match } from '../../kernel/match.ts';
import type { LogRow } from '../../store/store.ts';
import { askedOf, nextBots, thinksLong } from '../bot-turns.ts';
import type { Hosting } from '../hosting.ts';
import type { LogEntry, Snapshot } from '../snapshot.ts';
import type { Question } from './question.ts';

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

interface Train {
  question: Question;
  /** Null once the seat has acted, or an action is undone: the same decision may then be another question. */
  owed: Decision | null;
  rethinks: number;
  /** Null until the answer comes. */
  thought: Thought | null;
}

/** The thinking of one table's bots. It begins with their pause, and none of it is stored or shown. */
export class Pondering {
  readonly #trains = new Map<number, Train>();
  #ready: Thoughts | null = null;
  #closed = false;

  constructor(
    private readonly hosting: Hosting,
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
    for (const [seat, train] of this.#trains) {
      if (rows.some(({ entry }) => endsTrain(entry as LogEntry, seat))) train.owed = null;
    }
    this.#review();
  }

  close(): void {
    this.#closed = true;
  }

  #review(): void {
    const { game, snapshot, match } = this;
    const thinkers = snapshot.occupants.some((one) => thinksLong(game, one)) && snapshot.pausedAt === null;
    if (!thinkers && this.#trains.size === 0) {
      this.#ready = NO_THOUGHTS;
      return;
    }
    const seats = match && thinkers ? nextBots({ game, snapshot, match }) : [];
    const thoughts = new Map<number, Thought>();
    let thinking = false;
    for (const seat of seats) {
      const occupant = snapshot.occupants[seat];
      const asked = match && occupant && thinksLong(game, occupant) && askedOf(match, seat, occupant);
      if (!asked || !occupant.bot) continue;
      const question = { game: game.id, bot: occupant.bot, view: match.view(seat), decisions: asked.offered };
      const thought = this.#thoughtOn(seat, question, asked.owed);
      if (thought) thoughts.set(seat, thought);
      else thinking = true;
    }
    for (const [seat, { thought }] of this.#trains) if (thought && !seats.includes(seat)) this.#trains.delete(seat);
    this.#ready = thinking ? null : thoughts;
  }

  /** Null if the seat is still thinking, or has to think again. It thinks of one thing at a time. */
  #thoughtOn(seat: number, question: Question, owed: Decision): Thought | null {
    const train = this.#trains.get(seat);
    if (train && !train.thought) return null;
    const isDue = (this.snapshot.wait?.botsDueAt ?? 0) <= Date.now();
    const goesOn = train?.question.bot === question.bot && same(train.owed, owed);
    if (goesOn && train.thought) {
      const { thought } = train;
      if (thought.result === 'failed' || same(train.question, question)) return thought;
      if (isDue && train.rethinks >= MOST_RETHINKS) return { ...thought, dated: true };
    }
    const next = { question, owed, rethinks: goesOn && isDue ? train.rethinks + 1 : 0, thought: null };
    this.#trains.set(seat, next);
    this.#think(next, owed).catch(this.hosting.report);
    return null;
  }

  async #think(train: Train, owed: Decision): Promise<void> {
    train.thought = await this.hosting.thinkers.bots.ask(train.question).then(
      (counsel): Thought => ({ owed, result: 'answered', counsel, dated: false }),
      (cause: unknown): Thought => ({ owed, result: 'failed', cause }),
    );
    if (this.#closed) return;
    this.#review();
    if (this.#ready) this.onReady();
  }
}

function endsTrain(entry: LogEntry, seat: number): boolean {
  return entry.type === 'undone' || entry.type === 'started' || (entry.type === 'acted' && entry.seat === seat);
}

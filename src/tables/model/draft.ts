import type { Action } from '../../kernel/decision.ts';
import { recordedDice, secureDice } from '../../kernel/dice.ts';
import { FORMAT } from '../../kernel/format.ts';
import { type Equipment, eventsFor, type Game, type GameEvent, type Play } from '../../kernel/game.ts';
import { copy, same } from '../../kernel/json.ts';
import { kindFaces, lessonOf } from '../../kernel/lesson.ts';
import { Match, resumeMatch } from '../../kernel/match.ts';
import { withGame } from '../../protocol/tally.ts';
import type { Address } from './alerts.ts';
import { CommittedMatch, type Loan } from './committed-match.ts';
import { tellBots } from './minds.ts';
import { Refusal } from './refusal.ts';
import type { Amended, EntryRow, Speech } from './snapshot.ts';
import {
  type Chooser,
  editableCopy,
  type Happening,
  type LogEntry,
  lessonUnderWay,
  type Snapshot,
  type Undoable,
} from './snapshot.ts';
import { setTalk, talkOf } from './talk.ts';

/** All that a command knows of the server that runs it. */
export interface DraftConfig {
  /** A bot's usual pause at the calm pace. */
  botPauseMs: number;
  /** Without it, seats can have no alerts. */
  transport?: { faultIn(address: Address): string | null };
  /** Told of failures that no request is there to hear of. */
  report(error: unknown): void;
}

const FAIR_DICE = secureDice();

/**
 * A change to a table, made on a copy. Until it is committed nobody sees it, and if a command or the rules throw it is
 * simply dropped.
 */
export class Draft {
  readonly snapshot: Snapshot;
  readonly now = Date.now();
  readonly equipment: Equipment;
  /** Everything that has happened in this change. */
  readonly events: GameEvent[] = [];
  /** The seats that a stand-in has played for in this change. */
  readonly playedFor: number[] = [];
  /** The seats whose secrets have had a say in what a person did in this change. */
  readonly consulted = new Set<number>();
  /** What this change adds to the log. */
  readonly rows: EntryRow[] = [];
  /** In a lesson, the faces that the dice are to show next. */
  #loaded: number[] = [];
  readonly #dice = recordedDice({ roll: (sides) => this.#loaded.shift() ?? FAIR_DICE.roll(sides) });
  readonly #checkpoints: unknown[] = [];
  readonly #backstage: unknown[] = [];
  /** Borrowed when it is first wanted, since many changes leave it alone. */
  #match: Match | null = null;
  #loan: Loan | null = null;
  #played = false;
  #quiet = false;

  constructor(
    readonly config: DraftConfig,
    readonly game: Game,
    readonly committed: Readonly<Snapshot>,
    readonly committedMatch: CommittedMatch | null,
  ) {
    this.snapshot = editableCopy(committed);
    this.snapshot.revision++;
    this.equipment = { dice: this.#dice, checkpoint: (scene, state) => this.#mark(scene, state) };
  }

  get started(): boolean {
    return this.snapshot.startedAt !== null;
  }

  /** Whether there is anything to store. */
  get changed(): boolean {
    return this.rows.length > 0 || this.#quiet;
  }

  /** Whether the game has moved in this change. */
  get played(): boolean {
    return this.#played;
  }

  get match(): Match {
    if (this.#match) return this.#match;
    if (!this.committedMatch) throw new Refusal('not-now', 'The game has not started yet.');
    this.#loan = this.committedMatch.lend(this.equipment);
    this.#match = this.#loan.match;
    return this.#match;
  }

  /** Whether a spectator could tell that the game has moved. */
  movedInPublic(after: Match): boolean {
    return eventsFor(null, this.events).length > 0 || this.changedViewOf(null, after);
  }

  changedViewOf(seat: number | null, after = this.match): boolean {
    return !same(this.committedMatch?.view(seat), after.view(seat));
  }

  log(entry: LogEntry, key: string | null = null): void {
    entry.format = FORMAT;
    this.rows.push({ sequence: ++this.snapshot.version, key, at: this.now, entry });
  }

  /** Has the change stored though it logs nothing, so that the version stays as it is. */
  keepQuietly(): void {
    this.#quiet = true;
  }

  begin(match: Match): void {
    this.#match = match;
    this.log({ type: 'started', ...this.#record(match.opening) });
    this.snapshot.startedAt = this.snapshot.version;
  }

  act(seat: number, action: Action, by: Chooser, key: string | null = null): Happening {
    const consulted = by === 'player' ? this.consulted : undefined;
    const absent = by === 'timer' || by === 'host' ? seat : undefined;
    const id = lessonUnderWay(this.snapshot);
    const lesson = id === undefined ? null : lessonOf(this.game, id);
    if (lesson) this.#loaded = kindFaces(lesson, this.match, seat, action, FAIR_DICE);
    const happening = this.#record(this.match.act(seat, action, { consulted, absent }));
    if (id !== undefined && (this.match.outcome || happening.events.some((event) => lesson?.ends(event))))
      this.snapshot.lesson = { id, over: true };
    this.log({ type: 'acted', seat, by, action: copy(action), ...happening }, key);
    if (this.snapshot.talk?.unsaid.length) this.#sayUnsaid(seat, happening.events);
    if (absent !== undefined) this.playedFor.push(seat);
    this.#endIfOver();
    return happening;
  }

  /** Changes the game outside its rules. `change` is given a copy of the state. The events are for `logAmendment`. */
  amend(change: (state: unknown, play: Play<GameEvent>) => unknown): GameEvent[] {
    const play: Play<GameEvent> = { ...this.equipment, events: [] };
    this.#match = new Match(this.game, change(this.match.save().state, play), play.dice, [], play.checkpoint);
    return play.events;
  }

  logAmendment(amended: Amended, events: readonly GameEvent[]): void {
    this.log({ ...amended, ...this.#record(events) });
    this.#endIfOver();
  }

  /** Puts a bot's words with the action that was last logged, unless that has shown another's. */
  say(speech: Speech): void {
    const entry = this.rows.at(-1)?.entry;
    if (entry?.type === 'acted' && !entry.remark) Object.assign(entry, speech);
  }

  restore({ match, wait, bots }: Undoable): void {
    this.#match = resumeMatch(this.game, match);
    Object.assign(this.snapshot, { match, wait, undoable: null }, bots && { memories: bots.memories, talk: bots.talk });
  }

  /** Saves the match in the snapshot, and gives the one to show once that is stored. */
  saveMatch(): CommittedMatch | null {
    const { game, snapshot } = this;
    const loan = this.#loan?.match === this.#match ? this.#loan : null;
    if (!this.#match || (loan && !this.#played)) return this.committedMatch;
    const match = loan?.commit() ?? new CommittedMatch(game, this.#match.save().state);
    snapshot.match = { game: game.id, format: game.format, state: match.state };
    return match;
  }

  /** A bot that acts again has thought better of what it meant to say. */
  #sayUnsaid(actor: number, events: readonly GameEvent[]): void {
    const waiting = talkOf(this.snapshot).unsaid.filter(({ seat }) => seat !== actor);
    const shown = waiting.find(({ seat, action }) => this.game.talk?.shows?.(seat, action, events));
    if (shown) this.say({ remark: shown.text, remarkBy: shown.seat });
    setTalk(this.snapshot, { unsaid: waiting.filter((one) => one !== shown) });
  }

  #endIfOver(): void {
    const { outcome } = this.match;
    if (!outcome) return;
    const { snapshot } = this;
    const finishers = snapshot.occupants
      .slice(0, this.match.seats)
      .flatMap((one) => (one ? { name: one.name, bot: one.bot !== null && one.tokenHash === null } : []));
    snapshot.tally = withGame(snapshot.tally, snapshot.results.length, finishers);
    snapshot.results.push(outcome);
    snapshot.handovers = [];
    for (const [seat, occupant] of snapshot.occupants.entries()) if (occupant?.fillsIn) snapshot.occupants[seat] = null;
  }

  #mark(scene: unknown, state: unknown): void {
    const { game } = this;
    this.#checkpoints.push(copy(scene));
    if (game.amending) this.#backstage.push(game.amending.backstage(state));
  }

  #record(told: readonly GameEvent[]): Happening {
    // An event may share a part with the state, which the next action of this change would alter.
    const events = copy(told);
    this.events.push(...events);
    this.#played = true;
    this.snapshot.undoable = null;
    const happening: Happening = { dice: this.#dice.take(), events, checkpoints: this.#checkpoints.splice(0) };
    if (this.#backstage.length > 0) {
      const { memories, talk } = this.snapshot;
      happening.backstage = this.#backstage.splice(0);
      if (memories || talk) happening.minds = { memories, approached: talk?.approached };
    }
    tellBots(this, events);
    return happening;
  }
}

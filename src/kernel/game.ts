import type { ZodType } from 'zod';
import type { Amending } from './amending.ts';
import type { Action, Decision } from './decision.ts';
import type { Dice } from './dice.ts';
import type { GameUpgrade } from './format.ts';
import type { Reviewing } from './reviewing.ts';

/** A fact about what happened. Sentences are made from it at display time. */
export interface GameEvent {
  readonly type: string;
  /** The only seats that may see it. Without an audience it is public. */
  readonly audience?: readonly number[];
}

export interface Outcome {
  readonly ending: string;
  /** In ascending order; empty when nobody won. */
  readonly winners: readonly number[];
}

/** The types that make up one game. All of them are plain JSON. */
export interface GameTypes {
  options: unknown;
  state: unknown;
  view: unknown;
  action: Action;
  event: GameEvent;
}

/** What the rules have to hand while they change the state. */
export interface Play<E extends GameEvent> {
  readonly dice: Dice;
  readonly events: E[];
  /**
   * Given by a host that keeps the past. The scene is what everyone can see now, and the state is whole, secrets and all.
   * It must copy at once whatever it keeps, as play will change both.
   */
  readonly checkpoint?: (scene: unknown, state: unknown) => void;
  /** Given by a host that offers undo. The rules add each seat whose secrets could have changed what happened. */
  readonly consulted?: Set<number>;
  /** The acting seat, if its player is away and a stand-in has chosen for him. */
  readonly absent?: number;
}

/** What a match is played with. A host that keeps the past gives `checkpoint`. */
export type Equipment = Pick<Play<GameEvent>, 'dice' | 'checkpoint'>;

export interface SeatAction<A extends Action = Action> {
  readonly seat: number;
  readonly action: A;
}

/** What a bot would do, and why. */
export interface Counsel<A extends Action = Action> {
  readonly action: A;
  /** One line for the seat alone, as it may rest on the seat's secrets. */
  readonly reason: string;
  /** One line that may be said aloud with the action. It tells no secret. */
  readonly remark?: string;
}

/** What makes one bot differ from another of its name. It is plain JSON. */
export interface Mind {
  /** One of the game's `temperaments`. Without it, the bot's dice draw one. */
  readonly temperament?: string;
  /** What `memory` gave, to carry on from. A seat keeps it when another of the game's bots takes over. */
  readonly memory?: unknown;
  /** The seats that people play. They do not speak up the moment that they could, so a bot may ask them beforehand. */
  readonly people?: readonly number[];
  /** The seats to which it must make no offer unasked. */
  readonly undisturbed?: readonly number[];
  /** One of the game's `lessons`, in which it has a part to play. */
  readonly lesson?: string;
}

/** What a bot says that it will do about a motion. It may be told to the asker. */
export interface Sounding {
  readonly stance: 'yes' | 'no';
  /** What it would take to promise the asker the opposite, or null if nothing would do. */
  readonly price: number | null;
  readonly remark: string;
}

export interface Bot<T extends GameTypes = GameTypes> {
  /** An action for `act`, or null when nothing is required and the bot wants nothing. */
  choose(view: T['view'], decisions: readonly Decision<T['action']>[]): T['action'] | null;
  /** The same choice with its grounds, from a bot that can give them. Call one or the other, as both roll its dice. */
  counsel?(view: T['view'], decisions: readonly Decision<T['action']>[]): Counsel<T['action']> | null;
  /** Told what its seat saw of an action, if any of it was memorable. The view is a spectator's, not to be changed or kept. */
  hear?(seat: number, events: readonly T['event'][], view: T['view']): void;
  /** What it remembers in that seat, as plain JSON. */
  memory?(seat: number): unknown;
  /** The question fits the game's `talk.questionSchema`. Asking changes nothing. Null if it has no say in the matter. */
  sound?(view: T['view'], asker: number, question: unknown): Sounding | null;
}

/** What an action put to another seat: an offer that he had not asked for, or an answer to one in which he had a part. */
export interface Overture {
  readonly to: number;
  readonly kind: 'unasked' | 'counter' | 'refusal' | 'assent';
  /** Who saw it, unless everybody did. */
  readonly audience?: readonly number[];
}

/** For a game whose bots remember and bargain. */
export interface Talk<T extends GameTypes = GameTypes> {
  /** Whether a bot should `hear` of it. */
  isMemorable(event: T['event']): boolean;
  /**
   * The seats that may want a word after these events, though nobody waits for them, going by a spectator's view. Each
   * such bot that can `hear` is asked until it has nothing to say. Only memorable events stir anybody.
   */
  stirred(view: T['view'], events: readonly T['event'][]): readonly number[];
  /** What a bot can be sounded on. */
  readonly questionSchema?: ZodType;
  /** For a hosted table, like those below: why a question that fits the schema makes no sense to this viewer, or null. */
  faultInQuestion?(view: T['view'], question: unknown): string | null;
  /** The view is the acting seat's, from before its action. */
  overtures?(view: T['view'], events: readonly T['event'][]): Overture[];
  /** Whether people may be made their share of unasked offers afresh. */
  opensYear?(event: T['event']): boolean;
  /** Whether the events show that action done. One that is out of turn may be done later, or give way to another's. */
  shows?(seat: number, action: T['action'], events: readonly T['event'][]): boolean;
}

/** Whether optional decisions of a type are of any use to the caller. Its answer for a type never changes. */
export type Wanted = (type: string) => boolean;

/**
 * One state, while it is played on and nothing else changes it. The methods are the game's own, and so can share what
 * they work out about a pause.
 */
export interface Run<T extends GameTypes = GameTypes> {
  isOver(): boolean;
  awaited(): readonly number[];
  invited(): readonly number[];
  /** They may be worked out as they are read, and so are good only until the next action. */
  decisions(seat: number, wanted?: Wanted): Decision<T['action']>[];
  peek(seat: number | null): T['view'];
  /**
   * For a game that is not over. It calls `next` now and after each action, with the events of that action, and does what
   * `next` gives until that is null, as it must be at the end. An action may share its parts with the state.
   */
  playOn(equipment: Equipment, next: (events: T['event'][]) => SeatAction<T['action']> | null): void;
}

/** A game under way, as a file sets it out. */
export interface Position<T extends GameTypes = GameTypes> {
  readonly options: T['options'];
  /** A few public words for each of its seats, by which a player can tell his own. */
  readonly seatLabels: readonly string[];
  setup(play: Play<T['event']>): T['state'];
}

/** A stretch of a real game for a learner in seat 0. Until it ends the bots play their parts, and the dice are kind. */
export interface Lesson<T extends GameTypes = GameTypes> {
  /** The text of a position file. */
  readonly position: string;
  /** Sets what a position cannot say, such as the order of the cards. */
  arrange?(state: T['state']): void;
  /** The bot as it is to play in the lesson. */
  direct(bot: Bot<T>): Bot<T>;
  /** False of an event that would spoil the lesson, so that the dice are thrown again. */
  suits(event: T['event']): boolean;
  ends(event: T['event']): boolean;
}

// A method's type, so that a particular game is still a `Game`.
type Check<T extends GameTypes> = { check(view: T['view'], action: T['action']): string | null }['check'];

export interface Game<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly title: string;
  /** The number on its saves. */
  readonly format: number;
  /** How to read what it stored in earlier formats. */
  readonly upgrades?: readonly GameUpgrade[];
  readonly seats: { readonly min: number; readonly max: number };
  readonly optionsSchema: ZodType<T['options']>;
  readonly stateSchema: ZodType<T['state']>;
  /** Every game also has `random`, from the kernel. */
  readonly bots: Readonly<Record<string, (dice: Dice, mind: Mind) => Bot<T>>>;
  /** The characters that its bots can have. The first is the most dependable, for a bot that minds a person's seat. */
  readonly temperaments?: readonly string[];
  readonly talk?: Talk<T>;
  readonly amending?: Amending<T>;
  readonly lessons?: Readonly<Record<string, Lesson<T>>>;
  /** It needs `amending`, whose checkpoints it starts from. */
  readonly reviewing?: Reviewing<T>;
  /** The bots that may think for long, which a host must keep off its main thread. */
  readonly thinkers?: readonly string[];
  /**
   * Limits that span fields, by decision type: each returns why an action is illegal, or null. A check sees only the
   * seat's view, so forms and bots can call it too, and its reason cannot give away a secret.
   */
  readonly checks?: Readonly<Partial<Record<string, Check<T>>>>;

  /** Answers for a person whose time has run out. Without it, the `steady` bot does. */
  readonly standIn?: (dice: Dice) => Bot<T>;
  /**
   * The time that a person gets for a required decision, however short the table's clock. Everybody sees the deadline
   * move, so it is not for a decision that is asked in secret.
   */
  leastSeconds?(decision: Decision<T['action']>, view: () => T['view']): number;
  /** For a hosted table: how long people need to take in these events, where 1 is a bot's usual pause and 0 is none. */
  pauseAfter?(events: readonly T['event'][]): number;
  /** Whether an action laid anything open, going by the events that its seat saw. Without this, no action of the game can be undone. */
  reveals?(seat: number, action: T['action'], events: readonly T['event'][]): boolean;
  /** Whether a secret event stays with its audience for good. The others are in everybody's export after the end. */
  staysPrivate?(event: T['event']): boolean;
  /** A seat has secrets that last, so the host cannot hand it to a person on his own say. */
  readonly lastingSecrets?: boolean;

  /** Why options that are each valid cannot be used by so many seats, or null. */
  faultInSetup?(seats: number, options: T['options']): string | null;
  /** Why play could not go on from a saved state that fits the schema, or null. It must pass every real save. */
  faultInState?(state: T['state']): string | null;
  setup(seats: number, options: T['options'], play: Play<T['event']>): T['state'];
  /** Any `options` are laid over the file's own. Throws `InvalidInput` with every cause. */
  readPosition?(text: string, options: unknown): Position<T>;
  /**
   * The opening state of the next game at the same table, for a game that is played several times over. `were` has each
   * player's seat in the last game, or null for a newcomer.
   */
  rematch?(finished: T['state'], play: Play<T['event']>, were: readonly (number | null)[]): T['state'];
  seatsIn(state: T['state']): number;
  /** At most one of each type. One that is not `wanted`, required or invited may be left out. Not called once there is an outcome. */
  decisions(state: T['state'], seat: number, wanted?: Wanted): Decision<T['action']>[];
  /** The seats with a required decision, for a game that can tell faster than by making every seat's decisions. */
  awaited?(state: T['state']): number[];
  /** The seats with an `invited` decision. */
  invited?(state: T['state']): number[];
  /** Changes the state in place. The action has been validated. */
  apply(state: T['state'], seat: number, action: T['action'], play: Play<T['event']>): void;
  /** Built from what the seat may see, and sharing nothing with the state. A spectator's seat is null. */
  view(state: T['state'], seat: number | null): T['view'];
  /** The view without the copying, for a game whose views are large. Only checks and `trusted` bots are given it. */
  peek?(state: T['state'], seat: number | null): T['view'];
  /** For a game that can play on faster than through the methods above. */
  run?(state: T['state']): Run<T>;
  /**
   * A whole state that can be played on, with chance in place of all that the view does not tell. The viewer has the same
   * view of it, and is asked for what these, his decisions, require. It shares nothing with them.
   */
  resample(view: T['view'], decisions: readonly Decision<T['action']>[], dice: Dice): T['state'];
  outcome(state: T['state']): Outcome | null;
}

export function isSeenBy(seat: number | null, { audience }: GameEvent): boolean {
  return !audience || (seat !== null && audience.includes(seat));
}

export function eventsFor<E extends GameEvent>(seat: number | null, events: readonly E[]): E[] {
  return events.filter((event) => isSeenBy(seat, event));
}

import { type Decision, firstRequired } from './decision.ts';
import { type Dice, diceFor, type Seed } from './dice.ts';
import { IllegalAction, InvalidInput } from './errors.ts';
import { readableFormat, upgraded } from './format.ts';
import type { Bot, Equipment, Game, GameEvent, GameTypes, Lesson, Outcome, Play, Position } from './game.ts';
import { copy, isRecord } from './json.ts';
import { lessonOf } from './lesson.ts';
import { range } from './lists.ts';
import { parse } from './parse.ts';
import { awaitedIn, type Player, plainRun, playOn, takenBy, wanting } from './play-on.ts';
import { faultInAnswers } from './validate.ts';
import { counted, listed, quote } from './words.ts';

/** With neither a seed nor dice, the rolls are cryptographic. */
export interface Chance {
  seed?: Seed;
  dice?: Dice;
}

/** What a host adds for one action. */
export type Circumstance = Pick<Play<GameEvent>, 'consulted' | 'absent'>;

export interface MatchSetup extends Chance, Pick<Equipment, 'checkpoint'> {
  /** A position has its own. */
  seats?: number;
  options?: unknown;
  /** The text of a position file, to start from. */
  position?: string;
  /** One of the game's `lessons`, whose opening it is to be. */
  lesson?: string;
}

export interface SavedMatch<State = unknown> {
  game: string;
  format: number;
  state: State;
}

export interface PlayingOn<T extends GameTypes = GameTypes> {
  /** Asked before each action. Its view is a spectator's, to be neither changed nor kept. */
  until?(view: T['view'], actions: number): boolean;
  /** Told of each action. Neither of these may act on the match. */
  watch?(seat: number, action: T['action'], events: readonly T['event'][]): void;
}

export class Match<T extends GameTypes = GameTypes> {
  readonly seats: number;
  readonly #state: T['state'];
  readonly #equipment: Equipment;

  constructor(
    readonly game: Game<T>,
    state: T['state'],
    dice: Dice,
    /** What happened in setting up. Empty for a resumed match. */
    readonly opening: readonly T['event'][] = [],
    checkpoint?: Equipment['checkpoint'],
  ) {
    this.seats = game.seatsIn(state);
    this.#state = state;
    this.#equipment = { dice, checkpoint };
  }

  get outcome(): Outcome | null {
    return copy(this.game.outcome(this.#state));
  }

  /** The seats that have a required decision. This is for the host: it can say more than a seat may know. */
  get awaited(): number[] {
    return this.game.outcome(this.#state) ? [] : awaitedIn(this.game, this.#state);
  }

  /** The seats that somebody is waiting on, though the game is not. Like `awaited`, this is for the host. */
  get invited(): number[] {
    return this.game.outcome(this.#state) ? [] : (this.game.invited?.(this.#state) ?? []);
  }

  /** What the seat must or may do now. */
  decisions(seat: number): Decision<T['action']>[] {
    if (!this.#has(seat)) throw new InvalidInput(this.#noSuchSeat(seat));
    return this.game.outcome(this.#state) ? [] : this.game.decisions(this.#state, seat);
  }

  /** What the seat may see, or a spectator for null. */
  view(seat: number | null): T['view'] {
    if (seat !== null && !this.#has(seat)) throw new InvalidInput(this.#noSuchSeat(seat));
    return this.game.view(this.#state, seat);
  }

  /** Applies the action and returns its events, or throws `IllegalAction` and changes nothing. */
  act(seat: number, action: T['action'], circumstance?: Circumstance): T['event'][] {
    this.#check(seat, action);
    const play = newPlay<T>(this.#equipment, circumstance);
    this.game.apply(this.#state, seat, action, play);
    return play.events;
  }

  /** Has a bot for each seat play to the end, or `until` a condition holds. Returns the number of actions. */
  playOn(bots: readonly Bot<T>[], { until, watch }: PlayingOn<T> = {}): number {
    const { game } = this;
    if (bots.length < this.seats)
      throw new InvalidInput(`Give a bot for each of the ${this.seats} seats, not ${bots.length}.`);
    const run = (bots.every(takenBy) && game.run?.(this.#state)) || plainRun(game, this.#state);
    const players = bots.map((bot, seat) => this.#playerOf(bot, seat));
    return playOn(run, players, this.#equipment, {
      talk: game.talk,
      until: until && ((actions) => until(run.peek(null), actions)),
      watch,
    });
  }

  /** The next game, once this one has ended. `were` has each player's seat in this one, or null for a newcomer. */
  rematch(were: readonly (number | null)[] = range(this.seats)): Match<T> {
    const { game } = this;
    if (!game.rematch) throw new IllegalAction(`${game.title} is not played over again.`);
    if (!game.outcome(this.#state)) throw new IllegalAction('This game has not ended yet.');
    checkSeats(game, were.length);
    const play = newPlay<T>(this.#equipment);
    return new Match(game, game.rematch(this.#state, play, were), play.dice, play.events, play.checkpoint);
  }

  /** A copy to play on, leaving this match as it is. */
  fork({ dice, checkpoint }: Equipment): Match<T> {
    return new Match(this.game, copy(this.#state), dice, [], checkpoint);
  }

  /** A copy of the whole match, secrets and all, as JSON. */
  save(): SavedMatch<T['state']> {
    return { game: this.game.id, format: this.game.format, state: copy(this.#state) };
  }

  /** A bot that is not `trusted` has every decision and a view of its own, and is held to the rules. */
  #playerOf(bot: Bot<T>, seat: number): Player<T> {
    const takes = takenBy(bot);
    const hear = bot.hear?.bind(bot);
    if (takes) return { wanted: wanting(takes), choose: bot.choose, hear };
    const choose: Player<T>['choose'] = (peeked, decisions) => {
      const action = bot.choose(this.game.peek ? this.view(seat) : peeked, decisions);
      if (action) this.#check(seat, action);
      return action;
    };
    return { wanted: undefined, choose, hear: hear && ((_, events) => hear(seat, copy(events), this.view(null))) };
  }

  #check(seat: number, action: T['action']): void {
    const fault = this.faultIn(seat, action);
    if (fault !== null) throw new IllegalAction(fault);
  }

  /** Why `act` would refuse the action, or null. */
  faultIn(seat: number, action: T['action']): string | null {
    if (!this.#has(seat)) return this.#noSuchSeat(seat);
    if (!isRecord(action)) return `An action is an object with a "type", not ${quote(action)}.`;
    if (this.game.outcome(this.#state)) return 'The game is over.';
    const isAnswered = (type: string) => type === action.type;
    const decision = this.game.decisions(this.#state, seat, isAnswered).find(({ type }) => isAnswered(type));
    if (!decision) {
      const open = this.decisions(seat).map(({ type }) => quote(type));
      return `Seat ${seat} can answer ${listed(open, 'or') || 'no decision'} now, not ${quote(action.type)}.`;
    }
    const check = this.game.checks?.[decision.type];
    const fault = faultInAnswers(decision.fields, action);
    if (fault !== null || !check) return fault;
    return check(this.game.peek?.(this.#state, seat) ?? this.view(seat), action);
  }

  #has(seat: number): boolean {
    return Number.isInteger(seat) && seat >= 0 && seat < this.seats;
  }

  #noSuchSeat(seat: unknown): string {
    return `The seats are 0 to ${this.seats - 1}, not ${quote(seat)}.`;
  }
}

function newPlay<T extends GameTypes>({ dice, checkpoint }: Equipment, circumstance?: Circumstance): Play<T['event']> {
  return { dice, events: [], checkpoint, consulted: circumstance?.consulted, absent: circumstance?.absent };
}

function checkSeats(game: Game, seats: unknown): asserts seats is number {
  const { min, max } = game.seats;
  if (typeof seats !== 'number' || !Number.isInteger(seats) || seats < min || seats > max) {
    throw new InvalidInput(`${game.title} takes ${min} to ${max} seats, not ${quote(seats)}.`);
  }
}

/** The options with their defaults filled in. Throws `InvalidInput` unless a match could start this way. */
export function checkSetup<T extends GameTypes>(game: Game<T>, seats: number, options: unknown): T['options'] {
  checkSeats(game, seats);
  const parsed = parse(game.optionsSchema, options ?? {}, 'The options');
  const fault = game.faultInSetup?.(seats, parsed);
  if (fault) throw new InvalidInput(fault);
  return parsed;
}

type Start<T extends GameTypes> = Omit<Position<T>, 'seatLabels'> & Partial<Position<T>> & { seats: number };

function startOfLesson<T extends GameTypes>(game: Game<T>, lesson: Lesson<T>, seats: number | undefined): Start<T> {
  const start = startOf(game, { seats, position: lesson.position });
  return {
    ...start,
    setup(play) {
      const state = start.setup(play);
      lesson.arrange?.(state);
      return state;
    },
  };
}

/** How a match would start, from the beginning or from a position. Throws `InvalidInput` unless it can. */
export function startOf<T extends GameTypes>(
  game: Game<T>,
  { seats, options, position, lesson }: Pick<MatchSetup, 'seats' | 'options' | 'position' | 'lesson'>,
): Start<T> {
  if (lesson !== undefined) {
    if (position !== undefined || options !== undefined)
      throw new InvalidInput('A lesson has its own position and options.');
    return startOfLesson(game, lessonOf(game, lesson), seats);
  }
  if (position === undefined) {
    checkSeats(game, seats);
    const chosen = checkSetup(game, seats, options);
    return { seats, options: chosen, setup: (play) => game.setup(seats, chosen, play) };
  }
  if (!game.readPosition) throw new InvalidInput(`${game.title} cannot start from a position.`);
  if (typeof position !== 'string') throw new InvalidInput(`A position is a file’s text, not ${quote(position)}.`);
  const read = game.readPosition(position, options ?? {});
  const { length } = read.seatLabels;
  if (seats === undefined || seats === length) return { ...read, seats: length };
  throw new InvalidInput(`The position is for ${counted(length, 'seat')}, not ${quote(seats)}.`);
}

export function startMatch<T extends GameTypes>(game: Game<T>, setup: MatchSetup): Match<T> {
  const start = startOf(game, setup);
  const play = newPlay<T>({ dice: setup.dice ?? diceFor(setup.seed), checkpoint: setup.checkpoint });
  return new Match(game, start.setup(play), play.dice, play.events, play.checkpoint);
}

/** Carries on from `match.save()`. A save holds no dice, so it cannot tell anyone the rolls to come. */
export function resumeMatch<T extends GameTypes>(game: Game<T>, saved: unknown, chance: Chance = {}): Match<T> {
  if (!isRecord(saved) || !('game' in saved)) throw new InvalidInput('This is not a saved match.');
  if (saved.game !== game.id) throw new InvalidInput(`This is a save of ${quote(saved.game)}, not of "${game.id}".`);
  const state = parse(game.stateSchema, upgradedSave(game, saved).state, 'The saved match');
  checkSeats(game, game.seatsIn(state));
  const fault = game.faultInState?.(state);
  if (fault) throw damaged(fault);
  const match = new Match(game, state, chance.dice ?? diceFor(chance.seed));
  checkPlayable(match);
  return match;
}

/** A match that fits one seat's view and decisions, or a spectator's view. The same dice guess the rest, and play it on. */
export function resampleMatch<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  decisions: readonly Decision<T['action']>[],
  chance: Chance = {},
): Match<T> {
  const dice = chance.dice ?? diceFor(chance.seed);
  return new Match(game, game.resample(view, decisions, dice), dice);
}

/** A save of any earlier format, in the present one. */
export function upgradedSave(game: Game, { format, state }: { format?: unknown; state?: unknown }): SavedMatch {
  const from = readableFormat('This save', format, game.format);
  try {
    return { game: game.id, format: game.format, state: upgraded(game.upgrades, from, 'state', state) };
  } catch (cause) {
    throw damaged(`it is not of format ${from}, as it claims`, cause);
  }
}

function damaged(fault: string, cause?: unknown): InvalidInput {
  return new InvalidInput(`The saved match is damaged: ${fault}.`, { cause });
}

/** A state can have the right shape and still make no sense, which should be told now and not at some later call. */
function checkPlayable(match: Match): void {
  let asked: boolean;
  try {
    const shown = range(match.seats).map((seat) => ({ view: match.view(seat), open: match.decisions(seat) }));
    asked = match.awaited.some((seat) => firstRequired(shown[seat]?.open ?? []));
  } catch (cause) {
    throw damaged('its parts do not fit together', cause);
  }
  if (!asked && !match.outcome) throw damaged('it is not over, and waits for nobody');
}

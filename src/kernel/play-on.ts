import { type Decision, firstRequired } from './decision.ts';
import {
  type Bot,
  type Equipment,
  eventsFor,
  type Game,
  type GameTypes,
  type Run,
  type SeatAction,
  type Talk,
  type Wanted,
} from './game.ts';
import { copy } from './json.ts';
import { at, range } from './lists.ts';
import { type Prompt, promptsIn, type Stirring } from './speaking-order.ts';

/** Far more than the longest game takes. */
const ENDLESS = 1_000_000;

/**
 * A bot's `choose`, with its word on three things, for which `playOn` spares it work. It takes no optional decision but
 * those of these types. Its actions are legal. And it neither changes nor keeps its view or its decisions,
 * which are read from the state itself.
 */
export function trusted<T extends GameTypes>(takes: readonly string[], choose: Bot<T>['choose']): Bot<T>['choose'] {
  // The word goes with the function, so that a bot built upon this one does not inherit it.
  const vouched: Bot<T>['choose'] = (view, decisions) => choose(view, decisions);
  return Object.assign(vouched, { takes });
}

/** Undefined unless the bot is `trusted`. */
export function takenBy({ choose }: Bot): readonly string[] | undefined {
  return (choose as { takes?: readonly string[] }).takes;
}

export function wanting(types: readonly string[]): Wanted {
  const wanted = new Set(types);
  return (type) => wanted.has(type);
}

export function awaitedIn<T extends GameTypes>(game: Game<T>, state: T['state']): number[] {
  return (
    game.awaited?.(state) ?? range(game.seatsIn(state)).filter((seat) => firstRequired(game.decisions(state, seat)))
  );
}

/** A run that keeps nothing between calls, so that anybody else may act meanwhile. */
export function plainRun<T extends GameTypes>(game: Game<T>, state: T['state']): Run<T> {
  return {
    isOver: () => game.outcome(state) !== null,
    awaited: () => awaitedIn(game, state),
    invited: () => game.invited?.(state) ?? [],
    decisions: (seat, wanted) => game.decisions(state, seat, wanted),
    peek: (seat) => (game.peek ? game.peek(state, seat) : game.view(state, seat)),
    playOn(equipment, next) {
      const events: T['event'][] = [];
      for (let chosen = next([]); chosen; chosen = next(events.splice(0)))
        game.apply(state, chosen.seat, copy(chosen.action), { ...equipment, events });
    },
  };
}

/** A seat as `playOn` asks it. What it gives is applied as it stands. */
export interface Player<T extends GameTypes> {
  readonly wanted: Wanted | undefined;
  choose(view: T['view'], decisions: readonly Decision<T['action']>[]): T['action'] | null;
  readonly hear?: Bot<T>['hear'];
}

export interface Going<T extends GameTypes> {
  readonly talk?: Talk<T>;
  /** Asked before each action, with the number so far. */
  until?(actions: number): boolean;
  watch?(seat: number, action: T['action'], events: readonly T['event'][]): void;
  /** Of several who could act, the lowest seat goes on until it has done. Otherwise they take turns. */
  readonly lowestFirst?: boolean;
}

/** Tells each of them what its seat saw. Returns the seats of those who may want a word. */
export function spreadNews<T extends GameTypes>(
  talk: Talk<T>,
  listeners: readonly Pick<Bot<T>, 'hear'>[],
  events: readonly T['event'][],
  spectate: () => T['view'],
): readonly number[] {
  const news = events.filter(talk.isMemorable);
  if (news.length === 0) return [];
  const view = spectate();
  const isPublic = news.every(({ audience }) => !audience);
  listeners.forEach((listener, seat) => {
    const seen = isPublic ? news : eventsFor(seat, news);
    if (seen.length > 0) listener.hear?.(seat, seen, view);
  });
  return talk.stirred(view, eventsFor(null, news)).filter((seat) => listeners[seat]?.hear);
}

/** Has the players play to the end, or `until` it is time to stop. Returns the number of actions. */
export function playOn<T extends GameTypes>(
  run: Run<T>,
  players: readonly Player<T>[],
  equipment: Equipment,
  going: Going<T>,
): number {
  if (run.isOver()) return 0;
  const talk = players.some(({ hear }) => hear) ? going.talk : undefined;
  const spectate = () => run.peek(null);
  const stirring: Stirring = { seats: [] };
  const prompts = promptsIn(run, stirring, going.lowestFirst ?? false);
  let actions = 0;
  let last: SeatAction<T['action']> | null = null;

  run.playOn(equipment, (events) => {
    if (last) {
      actions++;
      going.watch?.(last.seat, last.action, events);
      const stirred = talk ? spreadNews(talk, players, events, spectate) : [];
      if (stirred.length > 0) stirring.seats = stirred;
    }
    if (run.isOver() || going.until?.(actions)) return null;
    if (actions > ENDLESS) throw new Error(`The game has not ended after ${ENDLESS} actions.`);
    last = answerTo(prompts.next(true).value, run, players);
    while (!last) last = answerTo(prompts.next(false).value, run, players);
    return last;
  });
  return actions;
}

function answerTo<T extends GameTypes>(
  { seat, isDue }: Prompt,
  run: Run<T>,
  players: readonly Player<T>[],
): SeatAction<T['action']> | null {
  const player = at(players, seat);
  const decisions = run.decisions(seat, player.wanted);
  if (!decisions.some(isDue)) return null;
  const action = player.choose(run.peek(seat), decisions);
  if (!action && firstRequired(decisions)) throw new Error(`The bot in seat ${seat} gave no answer.`);
  return action && { seat, action };
}

import type { Decision } from '../../../kernel/decision.ts';
import { scriptedDice } from '../../../kernel/dice.ts';
import { IllegalAction } from '../../../kernel/errors.ts';
import type { Play as KernelPlay } from '../../../kernel/game.ts';
import { copy, same } from '../../../kernel/json.ts';
import type { Checkpoint, Move, Rolled, Stretch } from '../../../kernel/reviewing.ts';
import { faultInWish } from '../bots/policy.ts';
import { decisions, openDecisions } from '../engine/decisions.ts';
import { haltOf } from '../engine/pause.ts';
import type { Play } from '../engine/play.ts';
import { repertoireOf } from '../engine/repertoire.ts';
import { apply, runOn } from '../engine/run.ts';
import { playWith } from '../engine/running.ts';
import { peek, type RepublicTypes, type View, view } from '../engine/view.ts';
import type { RepublicAction } from '../model/actions.ts';
import type { Board } from '../model/board.ts';
import type { RepublicEvent } from '../model/events.ts';
import type { State } from '../model/state.ts';
import { dealsMadeBefore } from '../modules/deals/offers.ts';
import { RULEBOOK } from '../rulebook.ts';
import { type Backstage, stateAt } from '../tools/amending/backstage.ts';
import { correct } from '../tools/amending/correct.ts';

// Finding again what a player saw as he decided, by playing a phase's logged moves from its checkpoint.

export interface Moment {
  readonly move: Move<RepublicTypes>;
  readonly view: View;
  readonly decisions: readonly Decision<RepublicAction>[];
}

/** An order bears the numbers of pauses, which a checkpoint does not keep. */
const comparable = (event: RepublicEvent) => ('order' in event ? { ...event, order: null } : event);

/** Whether the change takes just those dice, and tells just those events. */
function repeats(
  state: State,
  logged: Rolled<RepublicTypes>,
  change: (play: Play) => void,
  more?: Pick<KernelPlay<RepublicEvent>, 'absent' | 'checkpoint'>,
): boolean {
  const dice = scriptedDice(logged.dice);
  const events: RepublicEvent[] = [];
  try {
    change(playWith(RULEBOOK, state, { ...more, dice, events }));
  } catch {
    // The dice have run out or do not fit, or today's rules forbid the move.
    return false;
  }
  return dice.unused === 0 && same(events.map(comparable), logged.events.map(comparable));
}

/** An order acts only at a later pause than it was given or moved at. */
function pausesBefore({ factions }: State): number {
  const orders = factions.flatMap((one) => one.orders);
  return Math.max(0, ...orders.flatMap((one) => [one.given, (one.kind === 'motion' && one.moved) || 0]));
}

/** The log does not say how many of a move's dice were rolled after its checkpoint, so each number is tried. */
function firstPause({ scene, backstage, opening, moves }: Stretch<RepublicTypes>): State | null {
  const opened = stateAt(scene as Board, backstage as Backstage);
  opened.pause.number = pausesBefore(opened);
  opened.dealsMade = dealsMadeBefore(moves.flatMap(({ events }) => events));
  for (let before = opening.dice.length; before >= 0; before--) {
    const state = copy(opened);
    if (repeats(state, { ...opening, dice: opening.dice.slice(before) }, runOn)) return state;
  }
  return null;
}

function redo(play: Play, { seat, action, events }: Move<RepublicTypes>): void {
  const [first] = events;
  if (first?.type === 'corrected') correct(play, seat, first.correction);
  if (!action) return;
  const { state } = play;
  const halt = haltOf(RULEBOOK, state);
  const decision = openDecisions(repertoireOf(RULEBOOK), state, halt, seat).find(({ type }) => type === action.type);
  const fault = decision ? faultInWish(peek(RULEBOOK, state, seat, halt), decision, action) : 'It is not asked for.';
  if (fault !== null) throw new IllegalAction(fault);
  apply(play, halt, seat, copy(action));
}

/** Not every talent that moves is told of, so the events alone could hide a difference. */
function isAt({ board, factions }: State, { scene, backstage }: Checkpoint): boolean {
  const treasuries = (all: Backstage['factions']) => all.map(({ treasury = 0 }) => treasury);
  return same(board, scene) && same(treasuries(factions), treasuries((backstage as Backstage).factions));
}

/** The moments of the moves wanted. Null unless the whole stretch comes out as it was logged. */
export function retrace(
  stretch: Stretch<RepublicTypes>,
  isWanted: (move: Move<RepublicTypes>) => boolean,
): Moment[] | null {
  const state = stretch.backstage === undefined ? null : firstPause(stretch);
  if (!state) return null;
  const moments: Moment[] = [];
  let hasArrived: boolean | undefined;
  const checkpoint = () => {
    hasArrived ??= stretch.reached !== null && isAt(state, stretch.reached);
  };
  for (const move of stretch.moves) {
    const { seat, absent } = move;
    if (state.outcome) return null;
    if (isWanted(move)) {
      const open = decisions(RULEBOOK, state, haltOf(RULEBOOK, state), seat);
      moments.push({ move, view: view(RULEBOOK, state, seat), decisions: copy(open) });
    }
    if (!repeats(state, move, (play) => redo(play, move), { checkpoint, absent: absent ? seat : undefined }))
      return null;
  }
  return hasArrived === false ? null : moments;
}

import type { Dice } from '../../../kernel/dice.ts';
import { isNeutral } from '../basics/factions.ts';
import type { RepublicEvent } from '../events.ts';
import type { Board, Phase } from '../state/board.ts';
import type { State, Step, StepOf, StepType } from '../state/state.ts';

/** Enough for a change that needs no dice, secret or answer, and so can also be tried out on a copy of the board. */
export interface Scene {
  readonly board: Board;
  readonly events: RepublicEvent[];
}

/** What the rules have to hand while they change the state. */
export interface Play extends Scene {
  readonly state: State;
  readonly dice: Dice;
  /** Steps to be done, in this order, before the present one goes on. */
  readonly scheduled: Step[];
  readonly checkpoint?: (board: Board) => void;
  /** The seat whose action this is, if a stand-in has chosen it. */
  readonly absent?: number;
  /** Kept for a host that offers undo. See `consult`. */
  readonly consulted?: Set<number>;
}

export function tell(scene: Scene, event: RepublicEvent): void {
  // A Neutral's cards lie open.
  if (event.audience?.some((seat) => isNeutral(scene.board, seat))) delete event.audience;
  scene.events.push(event);
}

/**
 * Notes that what happens next turns on these players' secrets, so that the action cannot be undone by anybody else. Call
 * it on public grounds alone, whatever the secrets are: to learn that nobody has raised his hand is to learn a secret too.
 */
export function consult({ board, consulted }: Play, seats: readonly number[]): void {
  if (consulted) for (const seat of seats) if (!isNeutral(board, seat)) consulted.add(seat);
}

/** Each `phase-began` has one checkpoint. */
export function beginPhase(play: Play, phase: Phase): void {
  play.board.phase = phase;
  tell(play, { type: 'phase-began', turn: play.board.turn, phase });
  play.checkpoint?.(play.board);
}

export function schedule(play: Play, step: Step): void {
  play.scheduled.push(step);
}

/** The innermost step of a type. A state and a view both have steps. */
export function nearest<Type extends StepType>(
  { steps }: { steps: readonly Step[] },
  type: Type,
): StepOf<Type> | undefined {
  for (let depth = steps.length - 1; depth >= 0; depth--) {
    if (steps[depth]?.type === type) return steps[depth] as StepOf<Type>;
  }
  return undefined;
}

/** The step of a type that the present one is known to be part of. */
export function enclosing<Type extends StepType>(holder: { steps: readonly Step[] }, type: Type): StepOf<Type> {
  const step = nearest(holder, type);
  if (!step) throw new Error(`No ${type} is under way.`);
  return step;
}

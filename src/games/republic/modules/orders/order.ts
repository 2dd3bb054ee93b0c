import type { Field } from '../../../../kernel/decision.ts';
import { choice } from '../../../../kernel/decision.ts';
import { frozen } from '../../../../kernel/json.ts';
import type { Rulebook } from '../../engine/rulebook.ts';
import type { ActionType, Answers, RepublicAction } from '../../model/actions.ts';
import type { Board } from '../../model/board.ts';
import type { Lapse, OrderKind, OrderOf, OrderReport, OrderTerms } from '../../model/modules/orders.ts';
import type { SenatorId } from '../../model/parts.ts';
import { findSenator } from '../../model/senators.ts';
import type { State } from '../../model/state.ts';

/** An answer, a reason to lapse, or null where the order has nothing to say. */
export type Advice<Answer> = Answer | Lapse | null;

/** All that sets one kind of standing order apart. */
export interface OrderRules<Kind extends OrderKind> {
  /** Null if there is none to give now. */
  fields(state: State, seat: number, rules: Rulebook): Field[] | null;
  read(terms: OrderTerms[Kind], state: State): Omit<OrderOf<Kind>, 'id' | 'given' | 'kind'>;
  /** Whether a new one takes the place of an old one. Without this, it always does. */
  replaces?(fresh: OrderOf<Kind>, old: OrderOf<Kind>): boolean;
  /** Why it can no longer stand, or `spent` if it has done its work. */
  lapse(state: State, seat: number, order: OrderOf<Kind>): Lapse | 'spent' | null;
  /** Notes what it will need later, each time that the game pauses. */
  watch?(state: State, seat: number, order: OrderOf<Kind>): void;
  /** It is for one occasion, so any answer of his own uses it up. */
  readonly once?: true;
  readonly answers?: {
    readonly [Type in ActionType]?: (state: State, seat: number, order: OrderOf<Kind>) => Advice<Answers[Type]>;
  };
  /** What it does out of turn, in an open window of the Senate. */
  act?(state: State, seat: number, order: OrderOf<Kind>): RepublicAction | null;
  /** What came of it, where that can be less than it says. */
  report?(state: State, seat: number, order: OrderOf<Kind>, action: RepublicAction): OrderReport;
  /** Notes that it has been followed, and says whether it stands. Without this, it is spent. */
  followed?(state: State, order: OrderOf<Kind>, action: RepublicAction): boolean;
}

export const RESERVE = frozen(choice('reserve', [false, true]));

/** Far more than any purse holds. */
export const MOST_TALENTS = 999;

export function hasLeft(board: Board, id: SenatorId, seat: number | null): boolean {
  return findSenator(board, id)?.seat !== seat;
}

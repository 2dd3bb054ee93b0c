import type { Field } from '../../../kernel/decision.ts';
import type { Proposal } from '../model/actions.ts';
import type { Board } from '../model/board.ts';
import type { BusinessKind, BusinessOf } from '../model/business.ts';
import type { SenatorId } from '../model/parts.ts';
import type { Play } from './play.ts';

/** What a proposer has to work with. */
export interface Drafting<Kind extends BusinessKind> {
  /** The bundle that he is adding to. */
  readonly draft: BusinessOf<Kind> | null;
  /** The Senate has run out of patience with him. */
  readonly weary: boolean;
}

/** All that sets one kind of business apart. The floor and the vote are the same for every kind. */
export interface BusinessRules<Kind extends BusinessKind> {
  /** The fields of a proposal, or null if there is none to make. */
  offer(board: Board, drafting: Drafting<Kind>): readonly Field[] | null;
  read(answer: Extract<Proposal, { business: Kind }>, draft: BusinessOf<Kind> | null, board: Board): BusinessOf<Kind>;
  /** Why it cannot be tabled, beyond what the fields rule out. An `unfinished` bundle is judged on its items alone. */
  fault?(board: Board, business: BusinessOf<Kind>, unfinished: boolean): string | null;
  /** The same for any two that count as one motion [1.09.131]. Without it, it can be moved only once anyway. */
  key?(board: Board, business: BusinessOf<Kind>): string;
  consents?(board: Board, business: BusinessOf<Kind>): SenatorId[];
  /** Those whose death makes it lapse [1.09.721]. */
  subjects?(board: Board, business: BusinessOf<Kind>): SenatorId[];
  /** Whether it can go on after an interruption that its subjects have survived. */
  stands?(board: Board, business: BusinessOf<Kind>): boolean;
  /** What tabling it uses up, whatever the result. */
  table?(board: Board, business: BusinessOf<Kind>): void;
  /** For a post that must be filled: those who have yet to be rejected. */
  candidates?(board: Board): SenatorId[];
  /** Nothing can veto it. */
  readonly immune?: boolean;
  /** For business that needs more than a majority. */
  carries?(yes: number, no: number): boolean;
  pass(play: Play, business: BusinessOf<Kind>): void;
  fail?(play: Play, business: BusinessOf<Kind>): void;
}

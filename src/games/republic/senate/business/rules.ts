import type { Field } from '../../../../kernel/decision.ts';
import { choice } from '../../../../kernel/decision.ts';
import { frozen } from '../../../../kernel/json.ts';
import type { Proposal } from '../../actions.ts';
import { allegianceOf } from '../../basics/forces.ts';
import type { Play } from '../../flow/play.ts';
import type { Board } from '../../state/board.ts';
import type { Force, SenatorId } from '../../state/parts.ts';
import { sessionOf } from '../sitting.ts';
import type { BusinessKind, BusinessOf } from './motions.ts';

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
  /** Nothing can veto it. */
  readonly immune?: boolean;
  /** For business that needs more than a majority. */
  carries?(yes: number, no: number): boolean;
  pass(play: Play, business: BusinessOf<Kind>): void;
  fail?(play: Play, business: BusinessOf<Kind>): void;
}

export const MORE = frozen(choice('more', [false, true]));
export const ALONE = frozen(choice('more', [false]));

/** Reordering makes no new motion. */
export function bundleKey(kind: BusinessKind, items: readonly string[]): string {
  return `${kind}:${items.toSorted().join('+')}`;
}

/** Veterans of one allegiance are all alike. */
export function forceKey(board: Board, { legions, veterans, fleets }: Force): string {
  const patrons = veterans.map((legion) => allegianceOf(board, legion) ?? 'nobody').sort();
  return [legions, fleets, ...patrons].join('/');
}

/** Where every slate for a compulsory post has been rejected, the Senate starts again with that post. */
export function forgetRejections(board: Board, isForThePost: (key: string) => boolean): void {
  const session = sessionOf(board);
  session.rejected = session.rejected.filter((key) => !isForThePost(key));
}

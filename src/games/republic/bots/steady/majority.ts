import { at, sumOf, times } from '../../../../kernel/lists.ts';
import type { Board } from '../../model/board.ts';
import type { Business } from '../../model/business.ts';
import { speakerFor } from '../../model/control.ts';
import { findSenator, getSenator, isPresent, presentOf } from '../../model/senators.ts';
import type { StepOf } from '../../model/state.ts';
import { promisedStance } from '../../modules/deals/terms.ts';
import { tally, weightOf } from '../../phases/senate/ballots.ts';
import { isTrial } from '../../phases/senate/tabling.ts';
import { opinionOn } from './opinions.ts';

// Counting heads.

type Vote = StepOf<'vote'>;

/** The votes that a faction could buy. */
export function purseInRome(board: Board, faction: number): number {
  return sumOf(presentOf(board, faction), ({ talents }) => talents);
}

/** A deposition needs two votes for each against it. */
const weightOfNo = ({ kind }: Business) => (kind === 'depose' ? 2 : 1);

/** By how many votes it should pass, if those yet to declare are sensible, or bound, and the mover backs his motion. */
function marginAmong(board: Board, business: Business, mover: number | null, declared: readonly number[]): number {
  const opinion = opinionOn(board, business);
  const stances = times(board.seats, (faction) => {
    if (declared.includes(faction)) return 0;
    const speaker = speakerFor(board, faction);
    const promised = promisedStance(board, faction, business);
    return (promised ? promised === 'yes' : speaker === mover || opinion(speaker).inFavour) ? 1 : -weightOfNo(business);
  });
  // With the game at stake, everybody spends all that he has.
  const allIn = business.kind === 'consul-for-life';
  let margin = 0;
  for (const senator of board.senators) {
    if (!isPresent(senator) || declared.includes(senator.seat)) continue;
    margin += at(stances, senator.seat) * (weightOf(board, senator, business) + (allIn ? senator.talents : 0));
  }
  return margin;
}

/** The margin that a motion can expect, before it is tabled. It passes above 0. */
export function marginFor(board: Board, business: Business, mover: number): number {
  const defence = isTrial(business) ? getSenator(board, business.accused).influence : 0;
  return marginAmong(board, business, mover, []) - defence;
}

export function moverOf(board: Board, { mover }: Vote): number | null {
  const seat = findSenator(board, mover)?.seat ?? null;
  return seat === null ? null : speakerFor(board, seat);
}

/** The margin that the vote on the floor is heading for. */
export function marginOf(board: Board, vote: Vote): number {
  const { yes, no } = tally(board, vote);
  return yes - weightOfNo(vote.business) * no + marginAmong(board, vote.business, moverOf(board, vote), vote.declared);
}

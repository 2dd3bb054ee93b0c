import { at, sum, times } from '../../../../kernel/lists.ts';
import type { View } from '../../engine/view.ts';
import { rivalsOf } from '../../model/factions.ts';
import { ranked } from '../ranking.ts';
import { nearness, signsOfFaction, signsOfRome } from './signs.ts';
import { FACTION_WEIGHTS, ROME_WEIGHTS } from './weights.ts';

// How likely each faction is to win from a position, as far as one seat can tell.

type Weights<Sign extends string> = Readonly<Record<Sign, { readonly near: number; readonly far: number }>>;

function logOdds<Sign extends string>(signs: Record<Sign, number>, weights: Weights<Sign>, near: number): number {
  let total = 0;
  for (const sign in signs) total += signs[sign] * (near * weights[sign].near + (1 - near) * weights[sign].far);
  return total;
}

/** By seat, if Rome stands. They add up to 1. */
export function chancesOf(view: View): number[] {
  const { board } = view;
  const near = nearness(view);
  const odds = times(board.seats, (seat) =>
    board.out.includes(seat) ? 0 : Math.exp(logOdds(signsOfFaction(view, seat), FACTION_WEIGHTS, near)),
  );
  const all = sum(odds);
  return odds.map((one) => one / all);
}

/** The seat's chance of winning. It knows nothing of rebels or of a Consul for Life, which must be played out. */
export function prospectOf(view: View, seat: number): number {
  if (view.outcome) return Number(view.outcome.winners.includes(seat));
  const stands = 1 / (1 + Math.exp(-logOdds(signsOfRome(view), ROME_WEIGHTS, nearness(view))));
  return stands * at(chancesOf(view), seat);
}

/** The other factions, the likeliest winner first. */
export function rivalsByProspect(view: View, seat: number): number[] {
  const chances = chancesOf(view);
  return ranked(rivalsOf(view.board, seat), (rival) => at(chances, rival));
}

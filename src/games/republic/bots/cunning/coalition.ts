import { at } from '../../../../kernel/lists.ts';
import type { View } from '../../engine/view.ts';
import { playing } from '../../model/factions.ts';
import { presentOf, senatorsOf } from '../../model/senators.ts';
import { ranked } from '../ranking.ts';
import { resents } from '../steady/promises.ts';
import { isDangerous } from '../steady/rivals.ts';
import { chancesOf, rivalsByProspect } from './prospects.ts';

// Whom it works with. Nothing is remembered: the standings choose its friends, and change them.

/** A rival is the favourite when he is this much likelier to win than anybody else, itself included. */
const CLEARLY_AHEAD = 1.5;

/** The rival who must be stopped: one with a man near the consulship for life, or far ahead of the field. */
export function menaceOf(view: View, seat: number): number | null {
  const { board } = view;
  const chances = chancesOf(view);
  const [first, second] = ranked(playing(board), (one) => at(chances, one));
  const looming = rivalsByProspect(view, seat).find((rival) =>
    senatorsOf(board, rival).some((one) => isDangerous(board, one)),
  );
  if (looming !== undefined) return looming;
  const isClear =
    first !== undefined && second !== undefined && at(chances, first) > CLEARLY_AHEAD * at(chances, second);
  return isClear && first !== seat ? first : null;
}

/** Those whom it would have as partners, the least likely to win first. */
export function partnersOf(view: View, seat: number): number[] {
  const menace = menaceOf(view, seat);
  return rivalsByProspect(view, seat)
    .filter((rival) => rival !== menace && !resents(view, rival) && presentOf(view.board, rival).length > 0)
    .reverse();
}

/** It leaves a partner who has become the menace: it keeps no private word to him, as to one who had broken his. */
export function deserting(view: View): View {
  const { seat, own, board, privateDeals } = view;
  const menace = seat !== null && privateDeals.length + board.deals.length > 0 ? menaceOf(view, seat) : null;
  if (!own || menace === null) return view;
  return { ...view, own: { ...own, grudges: [...own.grudges, { seat: menace, turn: board.turn }] } };
}

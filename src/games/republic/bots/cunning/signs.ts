import { at, sumOf } from '../../../../kernel/lists.ts';
import { concessionsOf } from '../../common/concessions.ts';
import { armyStrength, everyForce } from '../../common/forces.ts';
import { activeWars } from '../../common/wars/series.ts';
import { combinedStrength } from '../../common/wars/strength.ts';
import { CONCESSIONS } from '../../data/cards/concessions.ts';
import type { View } from '../../engine/view.ts';
import { hrao } from '../../model/hrao.ts';
import { loyalAndFreeOf } from '../../model/senators.ts';
import { isOwed, leftToGive, termsIn } from '../../modules/deals/terms.ts';
import { likelyTreasury } from '../../tools/resample.ts';
import { outlook, pressingWars, turnsLeft } from '../steady/rome.ts';

// What can be read from a position about who will win it, and whether anybody will.

/** Beyond this, more turns to come change nothing that can be foreseen. */
const FAR_OFF = 5;

/** What a concession that pays by the unit raised is taken to bring in a turn. */
const BY_THE_LEVY = 2;
/** More talents than this make the State no safer. */
const AMPLE = 200;

/** 1 at the end of the era, and towards 0 while it is far off. */
export function nearness(view: View): number {
  return 1 / (1 + Math.min(FAR_OFF, turnsLeft(view)));
}

/** Its Faction Treasury, with what it is owed in public, less what it owes. */
function creditOf(view: View, seat: number): number {
  const { board, own } = view;
  const treasury = seat === view.seat && own ? own.treasury : likelyTreasury(board, seat);
  const owed = sumOf(termsIn(board.deals).filter(isOwed), ({ term }) =>
    term.promise.kind === 'talents' ? leftToGive(term) * (Number(term.to === seat) - Number(term.by === seat)) : 0,
  );
  return treasury + owed;
}

export function signsOfFaction(view: View, seat: number) {
  const { board } = view;
  const signs = {
    influence: 0,
    greatest: 0,
    talents: creditOf(view, seat),
    senators: 0,
    oratory: 0,
    knights: 0,
    concessions: 0,
    general: 0,
    abroad: 0,
    commands: 0,
    chair: Number(hrao(board)?.seat === seat),
    cards: at(view.handSizes, seat),
  };
  for (const senator of loyalAndFreeOf(board, seat)) {
    signs.influence += senator.influence;
    signs.greatest = Math.max(signs.greatest, senator.influence);
    signs.talents += senator.talents;
    signs.senators++;
    signs.oratory += senator.oratory;
    signs.knights += senator.knights;
    for (const { id } of concessionsOf(board, senator))
      signs.concessions += CONCESSIONS[id].per === 'turn' ? CONCESSIONS[id].income : BY_THE_LEVY;
    signs.general = Math.max(signs.general, senator.military);
    if (senator.place === 'province') signs.abroad++;
    if (senator.place === 'army') signs.commands++;
  }
  return signs;
}

export function signsOfRome({ board }: View) {
  const active = activeWars(board);
  const forces = everyForce(board);
  return {
    always: 1,
    wars: active.length,
    imminent: pressingWars(board).length - active.length,
    enemies: sumOf(pressingWars(board), (war) => combinedStrength(board, war)),
    unrest: board.unrest,
    outlook: Math.min(AMPLE, outlook(board)),
    legions: sumOf(forces, (force) => armyStrength(force)),
    fleets: sumOf(forces, ({ fleets }) => fleets),
  };
}

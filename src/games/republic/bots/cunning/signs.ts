import { at, countOf, sumOf } from '../../../../kernel/lists.ts';
import { concessionsOf } from '../../common/concessions.ts';
import { armyStrength, everyForce } from '../../common/forces.ts';
import { activeWars } from '../../common/wars/series.ts';
import { combinedStrength } from '../../common/wars/strength.ts';
import { CONCESSIONS } from '../../data/cards/concessions.ts';
import type { View } from '../../engine/view.ts';
import { hrao } from '../../model/hrao.ts';
import type { Senator } from '../../model/senator.ts';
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

function moneyOf(view: View, seat: number): number {
  const { board, own } = view;
  const treasury = seat === view.seat && own ? own.treasury : likelyTreasury(board, seat);
  const owed = sumOf(termsIn(board.deals).filter(isOwed), ({ term }) =>
    term.promise.kind === 'talents' ? leftToGive(term) * (Number(term.to === seat) - Number(term.by === seat)) : 0,
  );
  return treasury + owed + sumOf(loyalAndFreeOf(board, seat), ({ talents }) => talents);
}

export function signsOfFaction(view: View, seat: number) {
  const { board } = view;
  const senators = loyalAndFreeOf(board, seat);
  const concessions = senators.flatMap((senator) => concessionsOf(board, senator));
  const most = (amountOf: (senator: Senator) => number) => Math.max(0, ...senators.map(amountOf));
  return {
    influence: sumOf(senators, ({ influence }) => influence),
    greatest: most(({ influence }) => influence),
    talents: moneyOf(view, seat),
    senators: senators.length,
    oratory: sumOf(senators, ({ oratory }) => oratory),
    knights: sumOf(senators, ({ knights }) => knights),
    concessions: sumOf(concessions, ({ id }) =>
      CONCESSIONS[id].per === 'turn' ? CONCESSIONS[id].income : BY_THE_LEVY,
    ),
    general: most(({ military }) => military),
    abroad: countOf(senators, ({ place }) => place === 'province'),
    commands: countOf(senators, ({ place }) => place === 'army'),
    chair: Number(hrao(board)?.seat === seat),
    cards: at(view.handSizes, seat),
  };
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

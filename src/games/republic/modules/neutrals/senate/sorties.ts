import { sumOf } from '../../../../../kernel/lists.ts';
import { addTo, allegianceOf, forceOf, legionsIn, loyalStations } from '../../../common/forces.ts';
import { officersOf } from '../../../common/wars/armies.ts';
import { battleAt } from '../../../common/wars/battle.ts';
import { findWar, getWar } from '../../../common/wars/series.ts';
import { fleetSupport, nextBattle, strengthOf } from '../../../common/wars/strength.ts';
import { OTHER_CARDS } from '../../../data/cards/other.ts';
import { COUNTERS } from '../../../data/figures.ts';
import { MOST_ADVANTAGE, PEACETIME } from '../../../data/neutral-charts.ts';
import type { Play } from '../../../engine/play.ts';
import type { Board, War } from '../../../model/board.ts';
import { copyForce } from '../../../model/copy.ts';
import { total } from '../../../model/modifiers.ts';
import type { Sortie } from '../../../model/modules/neutrals.ts';
import type { Force, SenatorId } from '../../../model/parts.ts';
import { findSenator, getSenator, holderOf, isPresent } from '../../../model/senators.ts';
import { bequestsToFetch } from '../../../phases/forum/bequests.ts';
import { raise, scrap } from '../../../phases/senate/business/levies.ts';
import { lieutenantOf } from '../../../phases/senate/business/movements.ts';
import type { Units } from './plan.ts';
import { buildable, needFor, planOf, roused, shortfall } from './plan.ts';

// The arithmetic of an automatic plan: what is built, and what each commander takes [4.05.31, 4.05.33].

/** What is in the reserve beyond these sorties. */
export function unallotted({ reserve }: Board, sorties: readonly Sortie[]): Units {
  return {
    legions: legionsIn(reserve) - sumOf(sorties, ({ force }) => legionsIn(force)),
    fleets: reserve.fleets - sumOf(sorties, ({ force }) => force.fleets),
  };
}

/** What its next battle is fought with. A bequest has none. */
export function armOf(board: Board, { target }: Sortie): keyof Units | null {
  const war = findWar(board, target);
  if (!war) return null;
  return nextBattle(board, war) === 'sea' ? 'fleets' : 'legions';
}

/** In the battle that this arm decides. */
function advantageWith(before: Board, { commander, target }: Sortie, force: Force, arm: keyof Units): number {
  const [board, war] = roused(before, getWar(before, target));
  const officers = officersOf(board, commander, lieutenantOf(board, commander)?.id ?? null);
  const { rome, enemy } = battleAt(board, { officers, force }, war, arm === 'fleets' ? 'sea' : 'land');
  return total(rome) - total(enemy);
}

/** How many more ordinary units of an arm it can take before it has the most advantage. */
export function roomFor(board: Board, sortie: Sortie, arm: keyof Units): number {
  const force = copyForce(sortie.force);
  while (force[arm] < COUNTERS && advantageWith(board, sortie, force, arm) < MOST_ADVANTAGE) force[arm]++;
  return force[arm] - sortie.force[arm];
}

/** Veterans may have carried it past the most advantage. */
export function trim(board: Board, sortie: Sortie): void {
  const { force, least } = sortie;
  const canSpare = () =>
    advantageWith(board, sortie, { ...force, legions: force.legions - 1 }, 'legions') >= MOST_ADVANTAGE;
  while (force.legions > 0 && legionsIn(force) > least && canSpare()) force.legions--;
}

export function sortieAgainst(board: Board, commander: SenatorId, war: War, full: boolean): Sortie {
  const need = needFor(board, war, full);
  return { commander, target: war.id, force: forceOf(need), least: need.legions };
}

/** Builds towards so many units more, legions first, as far as the money and the pool go. */
function buildUpTo(play: Play, wanted: readonly Units[]): void {
  const { board } = play;
  let budget = buildable(board, planOf(board).crisis);
  const built = { legions: 0, fleets: 0 };
  for (const units of wanted) {
    for (const arm of ['legions', 'fleets'] as const) {
      const more = Math.max(0, Math.min(units[arm], board.pool[arm], built[arm] + budget) - built[arm]);
      built[arm] += more;
      budget -= more;
    }
  }
  if (built.legions + built.fleets > 0) raise.pass(play, { kind: 'raise', ...built });
}

/** What the plan needs, and at full strength all that each war in turn can use: first for the next battles. */
export function buildFor(play: Play, sorties: readonly Sortie[], full: boolean): void {
  const { board } = play;
  const needs: Units[] = sorties.map(({ force }) => ({ legions: force.legions, fleets: force.fleets }));
  const wanted = [shortfall(board, needs)];
  const landings = sorties.filter((sortie) => armOf(board, sortie) === 'fleets');
  const rooms = [
    ...sorties.map((sortie) => [sortie, armOf(board, sortie) ?? 'legions'] as const),
    ...landings.map((sortie) => [sortie, 'legions'] as const),
  ];
  for (const [sortie, arm] of full ? rooms : []) {
    needs.push({ legions: 0, fleets: 0, [arm]: roomFor(board, sortie, arm) });
    const { legions, fleets } = shortfall(board, needs);
    // Each veteran does the work of two.
    wanted.push({ legions: legions - board.reserve.veterans.length, fleets });
  }
  buildUpTo(play, wanted);
}

/** With no war in the Forum. Ordinary legions are disbanded before veterans. */
export function keepPeacetimeForces(play: Play): void {
  const { board } = play;
  const { reserve } = board;
  const forces = loyalStations(board).map(({ force }) => force);
  const legions = sumOf(forces, legionsIn) - PEACETIME.legions;
  const fleets = sumOf(forces, (force) => force.fleets) - PEACETIME.fleets;
  const surplus = forceOf({
    legions: Math.max(0, Math.min(legions, reserve.legions)),
    veterans: reserve.veterans.slice(0, Math.max(0, legions - reserve.legions)),
    fleets: Math.max(0, fleets),
  });
  scrap.pass(play, { kind: 'scrap', force: surplus });
  buildUpTo(play, [{ legions: -legions, fleets: -fleets }]);
}

/** Legions sail with a fleet if enough are free to win on land too. */
export function embarkLegions(board: Board, sorties: readonly Sortie[]): void {
  for (const sortie of sorties.filter((one) => armOf(board, one) === 'fleets')) {
    const war = getWar(board, sortie.target);
    const legions = Math.max(1, strengthOf(...roused(board, war), 'land'));
    const escort = Math.max(0, fleetSupport(board, war) - sortie.force.fleets);
    const free = unallotted(board, sorties);
    if (free.legions < legions || free.fleets < escort) continue;
    addTo(sortie.force, forceOf({ legions, fleets: escort }));
    sortie.least = legions;
  }
}

/** The Field Consul goes for a bequest if the plan has left him and his escort free [4.05.35]. */
export function errandFor(board: Board, sorties: readonly Sortie[]): Sortie[] {
  const consul = holderOf(board, 'field-consul');
  if (!consul || !isPresent(consul) || sorties.some(({ commander }) => commander === consul.id)) return [];
  const free = unallotted(board, sorties);
  const errands = bequestsToFetch(board).map((target) => {
    const { legions = 0, fleets = 0 } = OTHER_CARDS[target];
    return { commander: consul.id, target, force: forceOf({ legions, fleets }), least: legions };
  });
  return errands.filter(({ force }) => force.legions <= free.legions && force.fleets <= free.fleets).slice(0, 1);
}

/** Each commander takes the veterans who owe allegiance within his faction. A patron has first call on his own. */
export function claimVeterans(board: Board, sorties: readonly Sortie[]): void {
  const armies = sorties.filter((sortie) => armOf(board, sortie) && sortie.force.legions > 0);
  for (const legion of board.reserve.veterans) {
    const patron = findSenator(board, allegianceOf(board, legion));
    const kin = armies.filter(({ commander }) => getSenator(board, commander).seat === patron?.seat);
    const force = (kin.find(({ commander }) => commander === patron?.id) ?? kin[0])?.force;
    if (!force || (force.legions === 0 && unallotted(board, sorties).legions === 0)) continue;
    force.legions = Math.max(0, force.legions - 1);
    force.veterans.push(legion);
  }
}

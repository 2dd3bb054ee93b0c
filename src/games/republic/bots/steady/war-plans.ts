import { at, countOf, sumOf } from '../../../../kernel/lists.ts';
import { armyStrength } from '../../common/forces.ts';
import { SAFE_TREASURY } from '../../common/money.ts';
import { strongholdOf } from '../../common/revolt.ts';
import { officersOf, skillOf } from '../../common/wars/armies.ts';
import { isActive, isCivil, match, precedes, spoilsOf } from '../../common/wars/series.ts';
import { combinedStrength, nextBattle } from '../../common/wars/strength.ts';
import { FATAL_WARS } from '../../data/endings.ts';
import type { Board, Command, War } from '../../model/board.ts';
import type { SenatorId } from '../../model/parts.ts';
import type { Office, Senator } from '../../model/senator.ts';
import { idsOf } from '../../model/senators.ts';
import { UPKEEP, WAR_COST } from '../../phases/revenue/debits.ts';
import { mostToRaise, unitCost } from '../../phases/senate/business/levies.ts';
import { lieutenantOf, possibleCommanders, proconsulates } from '../../phases/senate/business/movements.ts';
import { ranked } from '../policy.ts';
import { type Effort, type Front, frontAt, MARGINS, RUIN } from './fronts.ts';
import { outlook } from './rome.ts';

// Which wars to fight this turn, under whom, and with what levy. Values are in talents.

/** Only the most urgent wars are weighed, as every set of them is tried. */
const MOST_WARS = 5;
/** A Proconsul gives way to a general who is this much better. */
const BETTER_GENERAL = 2;
/** The risk of ending the turn with each number of wars, when more may come. */
const RISK_OF_WARS = [0, 20, 70, 220, RUIN] as const;
/** The part of a new unit's price that is counted as spent, since the unit remains. */
const LEVY_WEIGHT = 0.4;
/** What each talent costs by which the outlook falls below each of these levels. */
const THRIFT = [
  { below: SAFE_TREASURY, cost: 0.5 },
  { below: 20, cost: 1 },
  { below: 0, cost: 5 },
] as const;

export interface Units {
  readonly legions: number;
  readonly fleets: number;
}

export interface WarPlan {
  readonly attacks: readonly { readonly front: Front; readonly effort: Effort }[];
  /** The Proconsuls who come home. */
  readonly recalls: readonly Command[];
  readonly levy: Units;
  /** What would stay in the reserve, with legions counted by their strength. */
  readonly spare: Units;
  readonly value: number;
}

/** Every plan that can be carried out, best first. The one that attacks nobody is always among them. */
export function warPlans(board: Board, mayRaise: boolean): WarPlan[] {
  const most = mayRaise ? mostToRaise(board) : { legions: 0, fleets: 0 };
  const price = unitCost(board);
  const cash = outlook(board);
  const inTheField = proconsulates(board);
  const plans: WarPlan[] = [];
  for (const fronts of deployments(board, inTheField)) {
    const recalls = inTheField.filter((command) => !fronts.some(({ held }) => held === command));
    const pool = [board.reserve, ...recalls.map(({ force }) => force), ...fronts.map(({ there }) => there)];
    const strength = sumOf(pool, (force) => armyStrength(force));
    const fleets = sumOf(pool, (force) => force.fleets);
    for (let level = 0; level < (fronts.length > 0 ? MARGINS.length : 1); level++) {
      const attacks = fronts.map((front) => ({ front, effort: at(front.efforts, level) }));
      const legionsShort = sumOf(attacks, ({ effort }) => effort.strength) - strength;
      const fleetsShort = sumOf(attacks, ({ effort }) => effort.fleets) - fleets;
      const levy = { legions: Math.max(0, legionsShort), fleets: Math.max(0, fleetsShort) };
      const units = levy.legions + levy.fleets;
      if (levy.legions > most.legions || levy.fleets > most.fleets || units * price > board.treasury) break;
      const relief = sumOf(attacks, ({ front, effort }) => effort.conquest * (WAR_COST + spoilsOf(board, front.war)));
      const left = cash - units * (price + UPKEEP) + relief / 2;
      const costs = LEVY_WEIGHT * units * price + sumOf(THRIFT, ({ below, cost }) => cost * Math.max(0, below - left));
      const value = sumOf(attacks, ({ effort }) => effort.value) - costs - riskAfter(board, attacks);
      const spare = { legions: levy.legions - legionsShort, fleets: levy.fleets - fleetsShort };
      plans.push({ attacks, recalls, levy, spare, value });
    }
  }
  return plans.sort((a, b) => b.value - a.value);
}

/** The risk from the wars that these attacks can be expected to leave. */
function riskAfter(board: Board, attacks: WarPlan['attacks']): number {
  const woken = countOf(attacks, ({ front }) => !isActive(front.war) && !isCivil(front.war));
  const imminent = countOf(
    board.wars,
    (war) => war.status === 'imminent' && !attacks.some(({ front }) => front.war === war),
  );
  const riskFrom = (next: number, active: number): number => {
    const chance = attacks[next]?.effort.conquest;
    if (chance !== undefined)
      return chance * riskFrom(next + 1, active - 1) + (1 - chance) * riskFrom(next + 1, active);
    if (active >= FATAL_WARS) return RUIN;
    // An imminent war is half counted, as there is a turn left in which to meet it.
    return (at(RISK_OF_WARS, active) + at(RISK_OF_WARS, Math.min(FATAL_WARS, active + imminent))) / 2;
  };
  return riskFrom(0, countOf(board.wars, (war) => isActive(war)) + woken);
}

/** In the order that they can be sent: the Rome Consul never goes before the Field Consul. */
function generalsOf(board: Board): Senator[] {
  const order: readonly (Office | null)[] = ['dictator', 'field-consul', 'rome-consul'];
  return ranked(possibleCommanders(board), ({ office }) => -order.indexOf(office));
}

/** Each set of wars that can be attacked together, with a commander for each. */
function deployments(board: Board, inTheField: readonly Command[]): Front[][] {
  const generals = generalsOf(board);
  const skill = (id: SenatorId) => skillOf(board, officersOf(board, id, lieutenantOf(board, id)?.id ?? null), 'land');
  const skills = new Map(
    [...idsOf(generals), ...inTheField.map(({ commander }) => commander)].map((id) => [id, skill(id)]),
  );
  const ability = (id: SenatorId) => skills.get(id) ?? 0;
  const heldAt = (war: War) => inTheField.find(({ target, recalled }) => target === war.id && !recalled);
  const known = new Map<string, Front>();
  const front = (war: War, commander: SenatorId, landing: boolean) => {
    const key = `${war.id} ${commander} ${landing}`;
    const found = known.get(key) ?? frontAt(board, war, commander, heldAt(war), landing);
    known.set(key, found);
    return found;
  };

  return warSets(board).flatMap((wars) => {
    const unled = wars.filter((war) => !heldAt(war));
    if (unled.length > generals.length) return [];
    const ablest = ranked(idsOf(generals.slice(0, unled.length)), ability);
    const idle = idsOf(generals.slice(unled.length));
    const commanders = wars.map((war) => {
      const proconsul = heldAt(war)?.commander;
      if (!proconsul) return at(ablest, unled.indexOf(war));
      const relief = idle[0] && ability(idle[0]) >= ability(proconsul) + BETTER_GENERAL ? idle.shift() : undefined;
      return relief ?? proconsul;
    });
    const landings = wars.some((war) => nextBattle(board, war) === 'sea') ? [true, false] : [true];
    return landings.map((landing) =>
      wars.map((war, place) => front(war, at(commanders, place), landing || nextBattle(board, war) === 'land')),
    );
  });
}

/** Strongest war first in each set. None has a war without the earlier active ones of its series. */
function warSets(board: Board): War[][] {
  const urgency = (war: War) => (isCivil(war) ? 2 * RUIN : isActive(war) ? RUIN : 0) - combinedStrength(board, war);
  // The whole revolt dies with the Primary Rebel, so no army is spent on the others.
  const front = strongholdOf(board)?.id ?? 'civil-war';
  const awake = board.wars.filter((war) => (isCivil(war) ? war.id === front : war.status !== 'dormant'));
  const wars = ranked(ranked(awake, urgency).slice(0, MOST_WARS), (war) => combinedStrength(board, war));
  const sets: War[][] = [[]];
  for (const war of wars) sets.push(...sets.map((set) => [...set, war]));
  // Attacking a sleeping war would wake the others of its series, or be multiplied by them.
  const isInOrder = (set: readonly War[], war: War) =>
    board.wars.every((other) =>
      isActive(war) ? !isActive(other) || !precedes(other, war) || set.includes(other) : !match(other, war),
    );
  return sets.filter((set) => set.every((war) => isInOrder(set, war)));
}

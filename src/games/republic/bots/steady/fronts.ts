import { at, sumOf } from '../../../../kernel/lists.ts';
import { armyStrength, legionsIn, noForce } from '../../common/forces.ts';
import type { Officer } from '../../common/wars/armies.ts';
import { militaryAdded, officersOf, skillOf } from '../../common/wars/armies.ts';
import type { Enemy } from '../../common/wars/battle.ts';
import { battleOf, enemyOf } from '../../common/wars/battle.ts';
import { advantage } from '../../common/wars/results.ts';
import { isActive, isCivil, match, spoilsOf } from '../../common/wars/series.ts';
import { fleetSupport, nextBattle, printedStrength } from '../../common/wars/strength.ts';
import type { BattleKind } from '../../data/battles.ts';
import { WAR_COST } from '../../data/figures.ts';
import type { Board, Command, War } from '../../model/board.ts';
import { total } from '../../model/modifiers.ts';
import type { Force, SenatorId } from '../../model/parts.ts';
import { lieutenantOf } from '../../phases/senate/business/movements.ts';
import type { Forecast } from './forecast.ts';
import { forecaster } from './forecast.ts';
import { provinceAtStake } from './modules/provincial-wars.ts';

// One war, one commander, and what a force of each size would do there. Values are in talents.

/** The advantages over the enemy that a plan can aim for. */
export const MARGINS = [-6, -3, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 10] as const;
/** The value of losing the game. */
export const RUIN = 1000;
/** A dead commander, and the Unrest that follows. */
const DEFEAT = 50;
/** The Unrest that is spared when an active war is prosecuted. */
const PROSECUTION = 8;
/** A province's income, and its governor's life, which an army in the field shields from a war. */
const RELIEF = 20;
/** What it is worth to be rid of each point of an enemy's strength. */
const PER_STRENGTH = 4;
/** Less than its price, as its pay is saved. */
const LOST_UNIT = 6;
/** A victory at sea need never be won again, and opens the way to the rest. */
const COMMAND_OF_THE_SEA = 50;
/** The turns for which a war that is left alone would go on costing the State. */
const TURNS_SAVED = 1.5;

/** What an attack takes, and what can be expected of it. */
export interface Effort {
  /** Of the legions, with a veteran as two. */
  readonly strength: number;
  readonly fleets: number;
  /** The chance that it ends the war. */
  readonly conquest: number;
  readonly value: number;
}

/** A war as the planner finds it, whoever is to be sent. */
export interface Theatre {
  readonly war: War;
  /** The Proconsul's command, which the commander keeps or takes over. */
  readonly held: Command | undefined;
  /** The units that are there already. */
  readonly there: Force;
  /** Whether the enemy's fleet must be beaten first. */
  readonly atSea: boolean;
  readonly spoils: number;
  /** `landing` is whether legions go too, where the first battle is at sea. */
  front(commander: SenatorId, landing: boolean): Front;
}

export interface Front {
  readonly theatre: Theatre;
  readonly commander: SenatorId;
  /** What it takes to have the advantage at that place in `MARGINS`. */
  effort(level: number): Effort;
}

/** It works out each front and effort when it is first asked, so it serves only while the board stays as it is. */
export function theatreOf(board: Board, war: War, held: Command | undefined): Theatre {
  const there = held?.force ?? war.leaderless;
  const fleet = nextBattle(board, war) === 'sea' ? enemyOf(board, war, 'sea') : null;
  const army = enemyOf(board, war, 'land');
  const support = fleetSupport(board, war);
  const spoils = spoilsOf(board, war);
  const civil = war.id === 'civil-war';
  const raging = isActive(war) || isCivil(war);
  const relief = raging && provinceAtStake(board, war) ? RELIEF : 0;
  const prize = spoils + (raging ? WAR_COST * TURNS_SAVED : 0) + PER_STRENGTH * multiplied(board, war);

  function effortFor(margin: number, sea: Engagement | null, land: Engagement | null): Effort {
    const strength = Math.max(armyStrength(there), unitsFor(land, margin));
    const escort = land || legionsIn(there) > 0 || isCivil(war) ? support : 0;
    const fleets = Math.max(there.fleets, escort, unitsFor(sea, margin));
    let value = raging ? PROSECUTION + relief : 0;
    let reached = 1;
    for (const engagement of [sea, land]) {
      if (!engagement) continue;
      const { gain, skill, forecast } = engagement;
      const units = engagement === sea ? fleets : strength;
      const { victory, defeat, losses } = forecast(units + militaryAdded(skill, units));
      const lost = losses(strength) + losses(fleets);
      value += reached * (victory * gain - defeat * (civil ? RUIN : DEFEAT) - lost * LOST_UNIT);
      reached *= victory;
    }
    const conquest = land ? reached : 0;
    return { strength, fleets, conquest, value: value + conquest * prize + (civil ? RUIN : 0) };
  }

  function frontsUnder(commander: SenatorId): { landing: Front; blockade: Front } {
    const officers = officersOf(board, commander, lieutenantOf(board, commander)?.id ?? null);
    const sea = fleet && engagementOf(board, officers, fleet, 'sea');
    const frontWith = (land: Engagement | null): Front => {
      const efforts: Effort[] = [];
      return { theatre, commander, effort: (level) => (efforts[level] ??= effortFor(at(MARGINS, level), sea, land)) };
    };
    const landing = frontWith(engagementOf(board, officers, army, 'land'));
    return { landing, blockade: sea ? frontWith(null) : landing };
  }

  const known = new Map<SenatorId, ReturnType<typeof frontsUnder>>();
  function front(commander: SenatorId, landing: boolean): Front {
    const fronts = known.get(commander) ?? frontsUnder(commander);
    known.set(commander, fronts);
    return landing ? fronts.landing : fronts.blockade;
  }
  const theatre = { war, held, there, atSea: fleet !== null, spoils, front };
  return theatre;
}

/** The strength that this war lends to the others of its series. */
function multiplied(board: Board, war: War): number {
  return sumOf(board.wars, (other) => (match(war, other) ? printedStrength(board, other, 'land') : 0));
}

/** One battle, but for the units that Rome brings to it. */
interface Engagement {
  /** What a victory is worth. */
  readonly gain: number;
  readonly skill: number;
  /** The strength that evens the odds. */
  readonly needed: number;
  forecast(strength: number): Forecast;
}

function engagementOf(board: Board, officers: readonly Officer[], enemy: Enemy, kind: BattleKind): Engagement {
  const unarmed = battleOf(board, { officers, force: noForce() }, enemy, kind);
  return {
    gain: PER_STRENGTH * total(unarmed.enemy) + (kind === 'sea' ? COMMAND_OF_THE_SEA : 0),
    skill: skillOf(board, officers, kind),
    needed: -advantage(unarmed),
    forecast: forecaster(unarmed),
  };
}

function unitsFor(engagement: Engagement | null, margin: number): number {
  if (!engagement) return 0;
  const wanted = engagement.needed + margin;
  return Math.max(1, wanted - engagement.skill, Math.ceil(wanted / 2));
}

import { sumOf } from '../../../../kernel/lists.ts';
import { armyStrength, legionsIn, noForce } from '../../common/forces.ts';
import type { Officer } from '../../common/wars/armies.ts';
import { officersOf, sideStrength, skillOf } from '../../common/wars/armies.ts';
import { battleAt } from '../../common/wars/battle.ts';
import { advantage } from '../../common/wars/results.ts';
import { isActive, isCivil, match, spoilsOf } from '../../common/wars/series.ts';
import { fleetSupport, nextBattle, printedStrength } from '../../common/wars/strength.ts';
import type { BattleKind } from '../../data/battles.ts';
import { total } from '../../data/modifiers.ts';
import type { Board, Command, War } from '../../model/board.ts';
import type { Force, SenatorId } from '../../model/parts.ts';
import { WAR_COST } from '../../phases/revenue/debits.ts';
import { lieutenantOf } from '../../phases/senate/business/movements.ts';
import { forecaster } from './forecast.ts';
import { provinceAtStake } from './militia.ts';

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

export interface Front {
  readonly war: War;
  readonly commander: SenatorId;
  /** The Proconsul's command, which the commander keeps or takes over. */
  readonly held: Command | undefined;
  /** The units that are there already. */
  readonly there: Force;
  /** One for each of `MARGINS`. */
  readonly efforts: readonly Effort[];
}

/** `landing` is whether legions go too, where the enemy's fleet must be beaten first. */
export function frontAt(
  board: Board,
  war: War,
  commander: SenatorId,
  held: Command | undefined,
  landing: boolean,
): Front {
  const there = held?.force ?? war.leaderless;
  const officers = officersOf(board, commander, lieutenantOf(board, commander)?.id ?? null);
  const sea = nextBattle(board, war) === 'sea' ? engagementAt(board, war, officers, 'sea') : null;
  const land = !sea || landing ? engagementAt(board, war, officers, 'land') : null;
  const support = land || legionsIn(there) > 0 || isCivil(war) ? fleetSupport(board, war) : 0;
  const civil = war.id === 'civil-war';
  const raging = isActive(war) || isCivil(war);
  const relief = raging && provinceAtStake(board, war) ? RELIEF : 0;
  const prize = spoilsOf(board, war) + (raging ? WAR_COST * TURNS_SAVED : 0) + PER_STRENGTH * multiplied(board, war);
  const efforts = MARGINS.map((margin): Effort => {
    const strength = Math.max(armyStrength(there), land?.unitsFor(margin) ?? 0);
    const fleets = Math.max(there.fleets, support, sea?.unitsFor(margin) ?? 0);
    let value = raging ? PROSECUTION + relief : 0;
    let reached = 1;
    for (const engagement of [sea, land]) {
      if (!engagement) continue;
      const { victory, defeat, losses } = engagement.fought(strength, fleets);
      const gain = PER_STRENGTH * engagement.enemy + (engagement === sea ? COMMAND_OF_THE_SEA : 0);
      value += reached * (victory * gain - defeat * (civil ? RUIN : DEFEAT) - losses * LOST_UNIT);
      reached *= victory;
    }
    const conquest = land ? reached : 0;
    return { strength, fleets, conquest, value: value + conquest * prize + (civil ? RUIN : 0) };
  });
  return { war, commander, held, there, efforts };
}

/** The strength that this war lends to the others of its series. */
function multiplied(board: Board, war: War): number {
  return sumOf(board.wars, (other) => (match(war, other) ? printedStrength(board, other, 'land') : 0));
}

function engagementAt(board: Board, war: War, officers: readonly Officer[], kind: BattleKind) {
  const unarmed = battleAt(board, { officers, force: noForce() }, war, kind);
  const skill = skillOf(board, officers, kind);
  const forecast = forecaster(unarmed);
  const needed = -advantage(unarmed);
  return {
    enemy: total(unarmed.enemy),
    unitsFor: (margin: number) => Math.max(1, needed + margin - skill, Math.ceil((needed + margin) / 2)),
    fought(legions: number, fleets: number) {
      const { victory, defeat, losses } = forecast(
        sideStrength({ force: { legions, veterans: [], fleets } }, kind, skill),
      );
      return { victory, defeat, losses: losses(legions) + losses(fleets) };
    },
  };
}

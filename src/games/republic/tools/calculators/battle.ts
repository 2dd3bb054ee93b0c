import { InvalidInput } from '../../../../kernel/errors.ts';
import { isAmong, range } from '../../../../kernel/lists.ts';
import { counted, listed } from '../../../../kernel/words.ts';
import { legionsIn } from '../../common/forces.ts';
import { sideStrength } from '../../common/wars/armies.ts';
import { type Battle, battleOdds, judge, lossFrom } from '../../common/wars/results.ts';
import { cardStrength } from '../../common/wars/strength.ts';
import type { BattleResult } from '../../data/battles.ts';
import { BATTLE_DICE } from '../../data/battles.ts';
import type { LeaderId, WarId } from '../../data/cards/ids.ts';
import { LEADERS } from '../../data/cards/leaders.ts';
import { SERIES, WARS } from '../../data/cards/wars.ts';
import { COUNTERS } from '../../data/figures.ts';
import type { Modifier } from '../../model/modifiers.ts';
import type { Force } from '../../model/parts.ts';
import { dieTotals } from './totals.ts';

/** A battle on a real table. Counts that are left out are 0. */
export interface BattleInputs {
  readonly war: WarId;
  readonly naval?: boolean;
  /** The active wars of its series, this one included. */
  readonly matching?: number;
  readonly leaders?: readonly LeaderId[];
  /** The ordinary ones. */
  readonly legions?: number;
  readonly veterans?: number;
  readonly fleets?: number;
  /** The commander's, and any Master of Horse's. */
  readonly military: number;
  /** The commander voids the war's own Disaster and Standoff numbers. */
  readonly voids?: boolean;
  readonly omens?: number;
}

export interface BattleTerms {
  /** What is added to the dice: Rome's side is positive, and the enemy's negative. */
  readonly modifiers: Modifier[];
  /** The natural rolls that strike, in ascending order. One that is both is a Disaster. */
  readonly disasterOn: number[];
  readonly standoffOn: number[];
  /** Why the rules would not let this force fight. The figures are given all the same. */
  readonly warnings: string[];
}

export type BattleForecast = BattleTerms & Record<BattleResult, number>;

export interface BattleReport extends BattleTerms {
  readonly total: number;
  readonly result: BattleResult;
  /** Ordinary and veteran alike. */
  readonly legionsLost: number;
  readonly fleetsLost: number;
}

export function mostMatching(war: WarId): number {
  const { series } = WARS[war];
  return series ? SERIES[series].wars.length : 1;
}

export function leadersOf(war: WarId): LeaderId[] {
  return Object.values(LEADERS).flatMap(({ id, wars }) => (isAmong(wars, war) ? id : []));
}

/** Why the cards allow no such battle, or null. */
function faultInBattle({ war, naval, matching = 1, leaders = [] }: BattleInputs): string | null {
  const { name, fleetStrength, series } = WARS[war];
  if (naval && fleetStrength === 0) return `${name} has no fleet, so there is no naval battle.`;
  if (matching < 1 || matching > mostMatching(war)) {
    return series
      ? `From 1 to ${mostMatching(war)} of the ${SERIES[series].name} can be active, not ${matching}.`
      : `${name} is of no series, so no other war matches it.`;
  }
  const own = leadersOf(war);
  const stranger = leaders.find((id) => !own.includes(id));
  if (stranger)
    return `${LEADERS[stranger].name} does not lead ${name}, which takes ${listed(own, 'or') || 'no leader'}.`;
  const twice = leaders.find((id, place) => leaders.indexOf(id) !== place);
  return twice ? `${LEADERS[twice].name} is named twice.` : null;
}

/** Throws `InvalidInput` where `faultInBattle` finds one. */
export function forecastBattle(inputs: BattleInputs): BattleForecast {
  const battle = battleFrom(inputs);
  return { ...battleOdds(battle), ...termsOf(inputs, battle) };
}

/** What comes of a natural roll of the three dice. */
export function settleBattle(inputs: BattleInputs, natural: number): BattleReport {
  const battle = battleFrom(inputs);
  const outcome = judge(battle, natural);
  const force = forceFrom(inputs);
  return {
    result: outcome.result,
    legionsLost: lossFrom(outcome, legionsIn(force)),
    fleetsLost: lossFrom(outcome, force.fleets),
    total: outcome.total,
    ...termsOf(inputs, battle),
  };
}

function forceFrom({ legions = 0, veterans = 0, fleets = 0 }: BattleInputs): Force {
  return { legions, veterans: range(veterans), fleets };
}

function battleFrom(inputs: BattleInputs): Battle {
  const fault = faultInBattle(inputs);
  if (fault !== null) throw new InvalidInput(fault);
  const { war, naval, matching = 1, leaders = [], military, voids, omens = 0 } = inputs;
  const card = WARS[war];
  const kind = naval ? 'sea' : 'land';
  const striking = [...(voids ? [] : [card]), ...leaders.map((id) => LEADERS[id])];
  return {
    kind,
    rome: sideStrength({ force: forceFrom(inputs) }, kind, military),
    enemy: cardStrength(war, naval ? card.fleetStrength : card.landStrength, matching, leaders),
    omens,
    disaster: striking.flatMap(({ disaster }) => disaster),
    standoff: striking.flatMap(({ standoff }) => standoff),
    allyDeserts: 0,
    enemysAllyDeserts: 0,
  };
}

function termsOf(inputs: BattleInputs, battle: Battle): BattleTerms {
  const outcomes = dieTotals(BATTLE_DICE).map((natural) => judge(battle, natural));
  const rollsFor = (wanted: BattleResult) =>
    outcomes.flatMap(({ natural, result }) => (result === wanted ? natural : []));
  return {
    // With nobody deserting, the modifiers are the same for every roll.
    modifiers: judge(battle, BATTLE_DICE).modifiers,
    disasterOn: rollsFor('disaster'),
    standoffOn: rollsFor('standoff'),
    warnings: warningsAbout(inputs),
  };
}

function warningsAbout(inputs: BattleInputs): string[] {
  const force = forceFrom(inputs);
  const { fleetSupport } = WARS[inputs.war];
  const { naval } = inputs;
  return [
    naval && force.fleets === 0 && 'A naval battle needs a fleet.',
    !naval && legionsIn(force) === 0 && 'A land battle needs a legion.',
    !naval && force.fleets < fleetSupport && `The army needs ${counted(fleetSupport, 'fleet')} in support.`,
    legionsIn(force) > COUNTERS && `Rome has only ${COUNTERS} legions, veterans included.`,
  ].filter((warning) => typeof warning === 'string');
}

// The cards, scenarios and figures that pages show.

export { ABILITY_GROUPS, type Cost, effectOf, type TargetKind, takesAmount } from '../data/abilities/ability.ts';
export { ABILITIES, ABILITY_IDS, type AbilityId } from '../data/abilities/catalogue.ts';
export { TARGETS, type Target } from '../data/abilities/targets.ts';
export { ADVANCED_RULES, type AdvancedRule, faultInAdvanced } from '../data/advanced-rules.ts';
export {
  ASSASSINATION_RULES,
  type AssassinationRule,
  type AttemptResult,
  type Blow,
  DICE_IN_BLOW,
  FACES,
  type Fates,
  HIGHEST_TO_CATCH,
  LOWEST_TO_KILL,
  RESULTS,
  resultOf,
} from '../data/assassination.ts';
export { BATTLE_RESULTS, type BattleKind, type BattleResult, isSetback } from '../data/battles.ts';
export { type DiceFormula, ERAS, type Era, isEra } from '../data/cards/card.ts';
export { CONCESSIONS } from '../data/cards/concessions.ts';
export { type CardId, type CardKind, cardOf } from '../data/cards/decks.ts';
export { EVENT_IDS, EVENTS } from '../data/cards/events.ts';
export { FAMILIES } from '../data/cards/families.ts';
export { CONCESSION_IDS, PROVINCE_IDS, STATESMAN_IDS, WAR_IDS } from '../data/cards/ids.ts';
export { LAND_BILL_TYPES, LAND_BILLS, type LandBillType } from '../data/cards/land-bills.ts';
export { LEADERS } from '../data/cards/leaders.ts';
export { PROVINCES } from '../data/cards/provinces.ts';
export { type PrintedWar, SERIES, WARS } from '../data/cards/wars.ts';
export { FATAL_WARS } from '../data/endings.ts';
export { CHARTS, type Chart, type ChartId } from '../data/neutral-charts.ts';
export {
  FEWEST_WITHOUT_NEUTRALS,
  factionsFor,
  SCENARIO_IDS,
  SCENARIOS,
  type ScenarioId,
  SEATS,
} from '../data/scenarios.ts';
export { SHOW_IDS, SHOWS } from '../data/shows.ts';
export { STOPS, type Stop, USUAL_STOPS } from '../data/stops.ts';
export { type Modifier, total } from '../model/modifiers.ts';

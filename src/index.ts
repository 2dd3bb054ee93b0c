export { advise } from './games/caesar/advise.ts';
export { caesar } from './games/caesar/game.ts';
export type { CaesarOutcome, Ending as CaesarEnding, Motive, Step } from './games/caesar/rules.ts';
export { glory } from './games/caesar/rules.ts';
export type { Position as CaesarPosition } from './games/caesar/solver/standings.ts';
export type { Caesar, CaesarAction, CaesarEvent, CaesarView } from './games/caesar/state.ts';
export { ABILITIES, ABILITY_IDS, type AbilityId } from './games/republic/abilities/catalogue.ts';
export type { RepublicAction } from './games/republic/actions.ts';
export { type Attempt, rollBlow, type Settlement, settleAttempt } from './games/republic/assassination/attempt.ts';
export { type AttemptOdds, attemptOdds, oddsAfterBlow } from './games/republic/assassination/odds.ts';
export type { AssassinationRule, Blow } from './games/republic/assassination/rules.ts';
export { type BattleInputs, forecastBattle, settleBattle } from './games/republic/calculators/battle.ts';
export {
  forecastPersuasion,
  type PersuasionInputs,
  settlePersuasion,
} from './games/republic/calculators/persuasion.ts';
export { forecastSpeech, type SpeechInputs, settleSpeech } from './games/republic/calculators/speech.ts';
export { checkDesign, type DesignReport } from './games/republic/design/check.ts';
export type { ChosenAbility, Design, DesignTable } from './games/republic/design/design.ts';
export { readDesign } from './games/republic/design/read.ts';
export { writeDesign } from './games/republic/design/write.ts';
export type { RepublicEvent } from './games/republic/events.ts';
export type { View as RepublicView } from './games/republic/flow/view.ts';
export { type RepublicTypes as Republic, republic } from './games/republic/game.ts';
export type { Modifier } from './games/republic/modifiers.ts';
export { foresee } from './games/republic/orders/foresight.ts';
export { chairOf } from './games/republic/senate/sitting.ts';
export { brokenInvariant } from './games/republic/state/invariants.ts';
export { ENDINGS as REPUBLIC_ENDINGS } from './games/republic/victory/endings.ts';
export { botNames, createBot } from './kernel/bots.ts';
export type { Action, Decision, Field } from './kernel/decision.ts';
export { type Dice, type Seed, scriptedDice, seededDice } from './kernel/dice.ts';
export { IllegalAction, InvalidInput } from './kernel/errors.ts';
export {
  type Bot,
  type Counsel,
  eventsFor,
  type Game,
  type GameEvent,
  type GameTypes,
  type Outcome,
} from './kernel/game.ts';
export { type Chance, type Match, type MatchSetup, resumeMatch, type SavedMatch, startMatch } from './kernel/match.ts';
export { sampleAction } from './kernel/sample.ts';
export { type Move, playOut } from './lab/play-out.ts';
export { type Simulation, type SimulationResult, simulate } from './lab/simulate.ts';
export type { Hint, LogItem, Seated, ServerMessage, TableState } from './protocol/answers.ts';

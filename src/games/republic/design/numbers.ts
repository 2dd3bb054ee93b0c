import { sumOf } from '../../../kernel/lists.ts';
import { STATESMEN, type Statesman } from '../cards/statesmen.ts';
import { CHART_IDS, CHARTS } from '../neutrals/charts.ts';
import { factionsFor, SCENARIOS, type ScenarioId } from '../scenarios.ts';

/** The chance that the opening deal gives the family of this number to another faction. */
export function chanceDealtToRival(number: number, scenario: ScenarioId, players: number): number {
  const { familiesInDeal, familiesPerSeat } = SCENARIOS[scenario];
  const factions = factionsFor(players);
  const extras = sumOf(CHART_IDS.slice(0, factions - players), (id) => CHARTS[id].extraSenators);
  return number <= familiesInDeal ? ((factions - 1) * familiesPerSeat + extras) / familiesInDeal : 0;
}

/** The printed statesmen who share a number: all of them, or those in a scenario's own decks. */
export function statesmenNumbered(number: number, scenario?: ScenarioId): Statesman[] {
  const all = Object.values(STATESMEN).filter(({ family }) => family === number);
  if (!scenario) return all;
  const { epochs, addedStatesmen } = SCENARIOS[scenario];
  return all.filter(({ id, era }) => epochs.includes(era) || addedStatesmen.includes(id));
}

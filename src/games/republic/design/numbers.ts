import { STATESMEN, type Statesman } from '../cards/statesmen.ts';
import { SCENARIOS, type ScenarioId } from '../scenarios.ts';

/** The chance that the opening deal gives the family of this number to one of the other seats. */
export function chanceDealtToRival(number: number, scenario: ScenarioId, seats: number): number {
  const { familiesInDeal, familiesPerSeat } = SCENARIOS[scenario];
  return number <= familiesInDeal ? ((seats - 1) * familiesPerSeat) / familiesInDeal : 0;
}

/** The printed statesmen who share a number: all of them, or those in a scenario's own decks. */
export function statesmenNumbered(number: number, scenario?: ScenarioId): Statesman[] {
  const all = Object.values(STATESMEN).filter(({ family }) => family === number);
  if (!scenario) return all;
  const { epochs, addedStatesmen } = SCENARIOS[scenario];
  return all.filter(({ id, era }) => epochs.includes(era) || addedStatesmen.includes(id));
}

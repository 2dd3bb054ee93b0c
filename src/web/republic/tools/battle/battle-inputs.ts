import { COUNTERS, WAR_IDS, WARS } from '../../../../games/republic/pages/data.ts';
import { type BattleInputs, leadersOf, mostMatching } from '../../../../games/republic/pages/tools.ts';
import { isAmong } from '../../../../kernel/lists.ts';
import { type Loose, MOST_OMENS, upTo, within } from '../calculator/inputs.ts';

export type BattleSetup = Required<BattleInputs>;

/** Room for a Dictator and his Master of Horse at their best. */
export const MOST_MILITARY = 20;

/** Drops whatever the war's cards do not allow. */
export function tidyBattle(loose: Loose<BattleSetup>): BattleSetup {
  const war = isAmong(WAR_IDS, loose.war) ? loose.war : 'gallic-1';
  const veterans = within(upTo(COUNTERS), loose.veterans);
  return {
    war,
    naval: WARS[war].fleetStrength > 0 && loose.naval === true,
    matching: within({ min: 1, max: mostMatching(war) }, loose.matching),
    leaders: leadersOf(war).filter((id) => Array.isArray(loose.leaders) && loose.leaders.includes(id)),
    legions: within(upTo(COUNTERS - veterans), loose.legions, 10),
    veterans,
    fleets: within(upTo(COUNTERS), loose.fleets),
    military: within(upTo(MOST_MILITARY), loose.military, 3),
    voids: loose.voids === true,
    omens: within(upTo(MOST_OMENS), loose.omens),
  };
}

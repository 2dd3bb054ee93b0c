import type { RuleSet } from '../../engine/rulebook.ts';
import { provincialBattle, provincialBattles } from './battles.ts';
import { localTaxes } from './building.ts';

export const provincialWarRules: RuleSet = {
  procedures: {
    'local-taxes': localTaxes,
    'provincial-battles': provincialBattles,
    'provincial-battle': provincialBattle,
  },
};

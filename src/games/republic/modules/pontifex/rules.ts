import type { RuleSet } from '../../engine/rulebook.ts';
import { item } from '../../phases/senate/phase.ts';
import { expiate, tithe } from './money.ts';
import { depose, electPontifex, pontifexVeto } from './office.ts';
import { namePriest, offerPriest } from './priests.ts';

export const pontifexRules: RuleSet = {
  procedures: {
    'elect-pontifex': { stages: { elect: item('pontifex') } },
    'offer-priest': offerPriest,
    tithe,
    expiate,
  },
  acts: [pontifexVeto, namePriest],
  business: { pontifex: electPontifex, depose },
};

import type { z } from 'zod';
import type { Act, Procedure } from '../flow/procedure.ts';
import { item } from '../senate/phase.ts';
import { findAdvocate, speeches, verdict } from './advocates/trial.ts';
import { disband } from './disbandment/disband.ts';
import { faultInRecall, offerRecall, recallDisbanded } from './disbandment/recall.ts';
import { sponsorLaw, tableLaw } from './passing-laws/sponsors.ts';
import { expiate, tithe } from './pontifex/money.ts';
import { pontifexVeto } from './pontifex/office.ts';
import { namePriest, offerPriest } from './pontifex/priests.ts';
import { provincialBattle, provincialBattles } from './provincial-wars/battles.ts';
import { localTaxes } from './provincial-wars/building.ts';
import { faultInRising, raiseProvinces, rising } from './rebel-governors/declaring.ts';
import { interception } from './rebel-governors/interception.ts';
import { marchOrStay, noteSieges, reinforceRebel } from './rebel-governors/marching.ts';
import { rebelRevenue } from './rebel-governors/revenue.ts';
import type { advancedSteps } from './shapes.ts';

type AdvancedStep = z.infer<(typeof advancedSteps)[number]>['type'];

export const ADVANCED_PROCEDURES: { readonly [Type in AdvancedStep]: Procedure<Type> } = {
  'elect-pontifex': { stages: { elect: item('pontifex') } },
  'offer-priest': offerPriest,
  tithe,
  expiate,

  'local-taxes': localTaxes,
  'provincial-battles': provincialBattles,
  'provincial-battle': provincialBattle,

  rising,
  'raise-provinces': raiseProvinces,
  'march-or-stay': marchOrStay,
  'reinforce-rebel': reinforceRebel,
  interception,
  'note-sieges': noteSieges,
  'rebel-revenue': rebelRevenue,

  disband,
  'offer-recall': offerRecall,

  'find-advocate': findAdvocate,
  speeches,
  verdict,

  'sponsor-law': sponsorLaw,
  'table-law': tableLaw,
};

export const ADVANCED_ACTS: readonly Act[] = [pontifexVeto, namePriest, recallDisbanded];

export const ADVANCED_CHECKS = {
  'declare-rising': faultInRising,
  'recall-disbanded': faultInRecall,
};

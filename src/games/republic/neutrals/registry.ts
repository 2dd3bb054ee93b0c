import type { z } from 'zod';
import type { Act, Procedure } from '../flow/procedure.ts';
import { layCardNow } from './cards.ts';
import { lastTransfers, neutralGifts, neutralIncome } from './revenue.ts';
import { assassinationCheck, condemn, demandAssassination } from './senate/assassination.ts';
import { coalition, faultInCoalition } from './senate/coalition.ts';
import { council } from './senate/council.ts';
import { decree, faultInCommands, muster } from './senate/muster.ts';
import { shareSpoils } from './senate/spoils.ts';
import { avengeTribune, obstruct, silenceTribune } from './senate/tribunes.ts';
import { setTerm } from './setup.ts';
import type { neutralSteps } from './shapes.ts';
import { tradeStatesmen } from './trading.ts';

type NeutralStep = z.infer<(typeof neutralSteps)[number]>['type'];

export const NEUTRAL_PROCEDURES: { readonly [Type in NeutralStep]: Procedure<Type> } = {
  'set-term': setTerm,
  'neutral-income': neutralIncome,
  'neutral-gifts': neutralGifts,
  'last-transfers': lastTransfers,

  council,
  coalition,
  spoils: shareSpoils,
  'silence-tribune': silenceTribune,
  'avenge-tribune': avengeTribune,
  'assassination-check': assassinationCheck,
  condemn,
  muster,
  decree,

  'trade-statesmen': tradeStatesmen,
};

export const NEUTRAL_ACTS: readonly Act[] = [obstruct, demandAssassination, layCardNow];

export const NEUTRAL_CHECKS = { 'form-coalition': faultInCoalition, 'assign-commands': faultInCommands };

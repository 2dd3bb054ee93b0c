import type { ActionOf, ActionType, RepublicAction } from '../actions.ts';
import { ADVANCED_CHECKS } from '../advanced/registry.ts';
import { faultInPurchase } from '../combat/gabinian-law.ts';
import { DEAL_CHECKS } from '../deals/registry.ts';
import { faultInPersuasion } from '../forum/persuading.ts';
import { NEUTRAL_CHECKS } from '../neutrals/registry.ts';
import { faultInKeeping } from '../revenue/rebel-upkeep.ts';
import { faultInBribes } from '../revolution/declarations.ts';
import { faultInJoining } from '../revolution/rising.ts';
import { faultInVote } from '../senate/ballots.ts';
import { faultInProposal } from '../senate/floor.ts';
import { faultInAbilities, faultInName } from '../setup/designing.ts';
import type { View } from './view.ts';

/** The limits that span a decision's fields. Each says why an answer is illegal, or returns null. */
export const CHECKS: { readonly [Type in ActionType]?: (view: View, action: ActionOf<Type>) => string | null } = {
  'name-statesman': faultInName,
  'sketch-statesman': faultInName,
  'choose-abilities': faultInAbilities,
  'keep-legions': faultInKeeping,
  persuade: faultInPersuasion,
  propose: faultInProposal,
  vote: faultInVote,
  'buy-units': faultInPurchase,
  'victor-returns': faultInBribes,
  'join-revolt': faultInJoining,
  ...ADVANCED_CHECKS,
  ...NEUTRAL_CHECKS,
  ...DEAL_CHECKS,
};

/** Why an answer that its fields allow would still be refused, or null. */
export function faultInAction(view: View, action: RepublicAction): string | null {
  const check = CHECKS[action.type] as ((view: View, action: RepublicAction) => string | null) | undefined;
  return check?.(view, action) ?? null;
}

import type { ActionType } from '../../../games/republic/pages/model.ts';
import type { FormSpec, FormSpecs } from './general/form-spec.ts';
import { advocateForms } from './modules/advocates.tsx';
import { dealForms } from './modules/deals/forms.ts';
import { disbandmentForms } from './modules/disbandment.tsx';
import { councilForms } from './modules/neutrals/council.tsx';
import { neutralForms } from './modules/neutrals/forms.tsx';
import { musterForms } from './modules/neutrals/muster.tsx';
import { orderForms } from './modules/orders.ts';
import { passingLawForms } from './modules/passing-laws.tsx';
import { pontifexForms } from './modules/pontifex.tsx';
import { provincialWarForms } from './modules/provincial-wars.tsx';
import { rebelGovernorForms } from './modules/rebel-governors.tsx';
import { actForms } from './out-of-turn/acts.tsx';
import { combatForms } from './phases/combat.tsx';
import { forumForms } from './phases/forum.tsx';
import { revenueForms } from './phases/revenue.tsx';
import { revolutionForms } from './phases/revolution.tsx';
import { senateForms } from './phases/senate/forms.tsx';
import { setupForms } from './phases/setup/forms.tsx';

const FORM_SPECS: FormSpecs<ActionType> = {
  ...setupForms,
  ...revenueForms,
  ...forumForms,
  ...senateForms,
  ...combatForms,
  ...revolutionForms,
  ...actForms,
  ...pontifexForms,
  ...provincialWarForms,
  ...rebelGovernorForms,
  ...disbandmentForms,
  ...advocateForms,
  ...passingLawForms,
  ...neutralForms,
  ...councilForms,
  ...musterForms,
  ...dealForms,
  ...orderForms,
};

export function formSpecOf(type: ActionType): FormSpec {
  return FORM_SPECS[type] as FormSpec;
}

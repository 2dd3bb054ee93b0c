import type { ActionType } from '../../../games/republic/pages/model.ts';
import type { Manner, Manners } from './general/wording.ts';
import { advancedManners } from './modules/advanced.tsx';
import { DEAL_MANNERS } from './modules/deals/wordings.ts';
import { councilManners } from './modules/neutrals/council.tsx';
import { musterManners } from './modules/neutrals/muster.tsx';
import { neutralManners } from './modules/neutrals/wordings.tsx';
import { orderManners } from './modules/orders.ts';
import { provincialManners } from './modules/provincial.tsx';
import { actManners } from './out-of-turn/acts.tsx';
import { combatManners } from './phases/combat.tsx';
import { forumManners } from './phases/forum.tsx';
import { revenueManners } from './phases/revenue.tsx';
import { revolutionManners } from './phases/revolution.tsx';
import { senateManners } from './phases/senate/wordings.tsx';
import { openingManners } from './phases/setup/wordings.tsx';

const MANNERS: Manners<ActionType> = {
  ...openingManners,
  ...revenueManners,
  ...forumManners,
  ...senateManners,
  ...combatManners,
  ...revolutionManners,
  ...actManners,
  ...advancedManners,
  ...provincialManners,
  ...neutralManners,
  ...councilManners,
  ...musterManners,
  ...DEAL_MANNERS,
  ...orderManners,
};

export function mannerOf(type: ActionType): Manner {
  return MANNERS[type] as Manner;
}

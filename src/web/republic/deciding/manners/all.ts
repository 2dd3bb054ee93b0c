import type { ActionType } from '../../../../games/republic/pages/model.ts';
import { DEAL_MANNERS } from '../../deals/manners.ts';
import type { Manner, Manners } from '../manner.ts';
import { actManners } from './acts.tsx';
import { advancedManners } from './advanced.tsx';
import { combatManners } from './combat.tsx';
import { councilManners } from './council.tsx';
import { forumManners } from './forum.tsx';
import { musterManners } from './muster.tsx';
import { neutralManners } from './neutrals.tsx';
import { openingManners } from './opening.tsx';
import { orderManners } from './orders.ts';
import { provincialManners } from './provincial.tsx';
import { revenueManners } from './revenue.tsx';
import { revolutionManners } from './revolution.tsx';
import { senateManners } from './senate.tsx';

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

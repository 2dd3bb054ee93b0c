import { weighted } from '../../../../kernel/dice.ts';
import type { Senator } from '../../state/senator.ts';
import { type Calling, isCalledTo } from '../callings.ts';
import type { Asked } from '../policy.ts';

/** How many times likelier than another senator each is to be picked. They multiply. */
const WEIGHTS = { own: 3, designed: 4, called: 8 } as const;

/** Any of them, but more likely its own, a designed statesman, or one whose abilities suit the post. */
export function favourite({ dice, seat }: Asked, senators: readonly Senator[], calling?: Calling): Senator | undefined {
  if (senators.length === 0) return undefined;
  return weighted(dice, senators, (senator) => {
    const own = senator.seat === seat ? WEIGHTS.own : 1;
    if (senator.abilities.length === 0) return own;
    if (calling && isCalledTo(senator, calling)) return own * WEIGHTS.designed * WEIGHTS.called;
    return senator.id.startsWith('designed-') && calling !== 'province' ? own * WEIGHTS.designed : own;
  });
}

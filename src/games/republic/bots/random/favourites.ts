import { oneOf } from '../../../../kernel/dice.ts';
import type { SenatorId } from '../../model/parts.ts';
import type { Senator } from '../../model/senator.ts';
import { findSenator } from '../../model/senators.ts';
import { type Aptitude, isSuitedTo } from '../aptitudes.ts';
import type { Situation } from '../policy.ts';

/** In how many of six times a designed statesman is picked: one whose abilities suit the post, or any other. */
const SIXTHS = { suited: 5, designed: 3 } as const;

/** Any of them, but more likely a designed statesman, above all one who suits the post, or else one of its own. */
export function favourite(
  { board, dice, seat }: Situation,
  ids: readonly SenatorId[],
  aptitude?: Aptitude,
): Senator | undefined {
  if (ids.length === 0) return undefined;
  const designed = ids.filter((id) => id.startsWith('designed-'));
  if (designed.length > 0) {
    const face = dice.roll(6);
    const suited =
      aptitude && designed.map((id) => findSenator(board, id)).find((one) => one && isSuitedTo(one, aptitude));
    if (suited && face <= SIXTHS.suited) return suited;
    if (aptitude !== 'province' && face <= SIXTHS.designed) return findSenator(board, oneOf(dice, designed));
  }
  const first = findSenator(board, oneOf(dice, ids));
  return first?.seat === seat ? first : findSenator(board, oneOf(dice, ids));
}

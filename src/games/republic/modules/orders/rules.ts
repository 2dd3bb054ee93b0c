import type { RuleSet } from '../../engine/rulebook.ts';
import { canBeOrdered, ORDER_ASIDES, reviewOrders } from './book.ts';
import { byOrder, noteAct, noteAnswer, orderedAnswer, readiedActs } from './following.ts';
import { standDown } from './promises.ts';

export const orderRules: RuleSet = {
  asides: ORDER_ASIDES,
  beforePause: reviewOrders,
  answer: byOrder,
  wouldAnswer: orderedAnswer,
  answersInSecret: canBeOrdered,
  readied: readiedActs,
  answered: noteAnswer,
  acted: noteAct,
  on: { 'deal-struck': standDown },
};

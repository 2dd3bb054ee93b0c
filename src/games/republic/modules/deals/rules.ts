import type { RuleSet } from '../../engine/rulebook.ts';
import { honourDeals } from './delivery.ts';
import { judgeDispute, settleByWord } from './disputes.ts';
import { addTerm, editDeal, faultInEdit, faultInTerm, openDeal } from './drafting.ts';
import { creditCards, dueInPrivate, excuseCards, excuseTheAbsent } from './handing-over.ts';
import { faultInWord, keepingWord } from './nominations.ts';
import { answerDeal, faultInReply } from './offers.ts';
import { hasDeals } from './terms.ts';
import { watchDeals } from './watching.ts';

export const dealRules: RuleSet = {
  procedures: { 'honour-deals': honourDeals },
  asides: [answerDeal, judgeDispute, settleByWord, openDeal, addTerm, editDeal],
  checks: { 'add-term': faultInTerm, 'edit-deal': faultInEdit, 'answer-deal': faultInReply, propose: faultInWord },
  narrows: { propose: keepingWord },
  watch: (play) => (from) => hasDeals(play.state) && watchDeals(play, play.events.slice(from)),
  answered: excuseTheAbsent,
  on: {
    'must-trade': (state, seat) => dueInPrivate(state, seat, 'card').length > 0,
    'cards-traded': creditCards,
    'offer-closed': excuseCards,
  },
};

import type { Aside } from '../flow/aside.ts';
import { judgeDispute, settleByWord } from './disputes.ts';
import { addTerm, editDeal, faultInEdit, faultInTerm, openDeal } from './drafting.ts';
import { answerDeal, faultInReply } from './offers.ts';

export const DEAL_ASIDES: readonly Aside[] = [answerDeal, judgeDispute, settleByWord, openDeal, addTerm, editDeal];

export const DEAL_CHECKS = { 'add-term': faultInTerm, 'edit-deal': faultInEdit, 'answer-deal': faultInReply };

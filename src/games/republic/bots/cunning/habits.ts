import { GIFTS } from '../../data/figures.ts';
import { enclosing } from '../../model/scene.ts';
import { getSenator, holderOf, isCaptive, senatorsOf } from '../../model/senators.ts';
import { limitsOf, offered, sharesOf } from '../fields.ts';
import type { Habits } from '../habits.ts';
import { STEADY } from '../habits.ts';
import type { Policy } from '../policy.ts';
import { bestOf } from '../ranking.ts';
import { stopTyrant } from '../steady/daggers.ts';
import { bankerOf, contributeToState, isSavingForTheCrown, needsOfState } from '../steady/money.ts';
import { ANSWERS } from '../steady/policies.ts';
import { victorsChance } from '../steady/revolt.ts';
import { isRebel } from '../steady/rivals.ts';
import { carryOnDrafting } from './motions.ts';
import { answerOrWithdraw } from './offers.ts';
import { prospectOf } from './prospects.ts';

// What it does without looking ahead, where that differs from `steady`.

/** The part of its money that it holds back for counter-bribes, and the most that it does. */
const GUARD_SHARE = 0.25;
const GUARD_MOST = 15;
/** What it keeps for bribes when it gives to the State for the Influence. */
const BRIBES_KEPT = 40;
/** How much better than its prospects a coup's chance must be, as Rome may fall under a rebel too. */
const DARING = 1.3;

const redistribute: Policy<'redistribute'> = (situation) => {
  const { board, faction, fields } = situation;
  const usual = ANSWERS.redistribute(situation);
  const banker = bankerOf(board, faction);
  const special =
    board.revolt || holderOf(board, 'pontifex')?.seat === faction || senatorsOf(board, faction).some(isCaptive);
  if (!usual || !banker || special || needsOfState(board).dire > 0 || isSavingForTheCrown(board, faction)) return usual;
  const all = limitsOf(fields, 'talents').max;
  const held = Math.min(GUARD_MOST, Math.floor(all * GUARD_SHARE));
  return { ...usual, talents: { faction: held, [banker.id]: all - held } };
};

/** It leaves the State's comfort to the others, and gives only to save it or for the Influence. */
const contribute: Policy<'contribute'> = (situation) => {
  const { board, faction, fields } = situation;
  if (isRebel(board, faction) || needsOfState(board).dire > 0 || isSavingForTheCrown(board, faction))
    return contributeToState(situation);
  const richest = bestOf(sharesOf(fields, 'talents'), ({ max }) => max);
  const [{ talents }] = GIFTS;
  return richest && richest.max - BRIBES_KEPT >= talents ? { talents: { [richest.to]: talents } } : null;
};

const declare: Policy<'declare-revolt'> = ({ view, board, seat, own, fields }) => {
  const victor = getSenator(board, enclosing(view, 'test-legions').victor);
  const pays = victorsChance(board, victor, own.treasury) > DARING * prospectOf(view, seat);
  return { revolt: pays && offered(fields, 'revolt').includes(true) };
};

export const CUNNING: Habits = {
  answers: { ...STEADY.answers, redistribute, contribute, propose: carryOnDrafting, 'declare-revolt': declare },
  initiatives: { ...STEADY.initiatives, 'answer-deal': answerOrWithdraw, assassinate: stopTyrant },
};

import type { Field } from '../../../../kernel/decision.ts';
import { filled } from '../../../../kernel/decision.ts';
import { omens } from '../../common/rolls.ts';
import { OFFICE_INFLUENCE } from '../../data/figures.ts';
import { total } from '../../data/modifiers.ts';
import type { Board } from '../../model/board.ts';
import type { Business } from '../../model/business.ts';
import { dominantPlayer } from '../../model/control.ts';
import type { SenatorId } from '../../model/parts.ts';
import { enclosing } from '../../model/scene.ts';
import type { VoteAnswer } from '../../model/senate-steps.ts';
import type { Office, Senator } from '../../model/senator.ts';
import { findSenator, getSenator, idsOf, presentOf } from '../../model/senators.ts';
import type { StepOf } from '../../model/state.ts';
import { appealModifiers, judgeAppeal } from '../../phases/senate/appeal.ts';
import { isTrial } from '../../phases/senate/tabling.ts';
import { fieldsUnder, offered, type Policy, sharesOf } from '../policy.ts';
import { wouldDefend } from './advocacy.ts';
import type { Verdict } from './grounds.ts';
import { aye } from './grounds.ts';
import { onLaw } from './laws.ts';
import { marginOf, moverOf, purseInRome } from './majority.ts';
import { opinionOn, wouldBeMissed } from './opinions.ts';
import { wouldRule } from './rivals.ts';

/** The most talents spent on votes to save a senator from a minor charge. */
const MINOR_DEFENCE = 6;
/** Below this Influence he would rather give up the chair than lose more. */
const INFLUENCE_TO_SPARE = 3;

/** The senator whom the business would make Consul for Life, if it would. */
export function crownedBy(board: Board, business: Business): Senator | undefined {
  if (business.kind === 'consul-for-life') return findSenator(board, business.nominee);
  if (business.kind === 'consuls') return rulerAmong(board, business.nominees, 'rome-consul');
  if (business.kind === 'censor' || business.kind === 'dictator' || business.kind === 'pontifex')
    return rulerAmong(board, [business.nominee], business.kind);
  return undefined;
}

function rulerAmong(board: Board, ids: readonly (SenatorId | null)[], office: Office): Senator | undefined {
  for (const id of ids) {
    const senator = findSenator(board, id);
    if (senator && wouldRule(board, senator, OFFICE_INFLUENCE[office])) return senator;
  }
  return undefined;
}

export function rivalCrownedBy(board: Board, business: Business, seat: number): Senator | undefined {
  const ruler = crownedBy(board, business);
  return ruler?.seat === seat ? undefined : ruler;
}

function isCapital(business: Business): boolean {
  return business.kind === 'special-prosecution' || (business.kind === 'prosecution' && business.major);
}

export function isAccused(board: Board, business: Business, seat: number): boolean {
  return isTrial(business) && findSenator(board, business.accused)?.seat === seat;
}

/** What the seat thinks of the business on the floor, when it votes for that faction's senators. */
export function verdictOn(board: Board, vote: StepOf<'vote'>, seat: number, faction: number): Verdict {
  const { business } = vote;
  const verdict = opinionOn(board, business)(seat);
  const sponsors = business.kind === 'repeal' && findSenator(board, business.sponsor)?.seat === faction;
  return !verdict.inFavour && (sponsors || moverOf(board, vote) === seat) ? aye('our-motion') : verdict;
}

export const castVote: Policy<'vote'> = (situation) => {
  const { view, board, seat, faction } = situation;
  const vote = enclosing(view, 'vote');
  const senators = presentOf(board, faction);
  if (senators.length === 0) return null;
  const inFavour = moverOf(board, vote) === seat || verdictOn(board, vote, seat, faction).inFavour;
  const talents = faction === seat ? votesToBuy(board, vote, seat, inFavour) : 0;
  return declaration(senators, situation.fields, inFavour, talents);
};

/** All of them one way, buying that many more votes. */
export function declaration(
  senators: readonly Senator[],
  fields: readonly Field[],
  inFavour: boolean,
  talents: number,
): VoteAnswer {
  if (talents === 0) return { stance: inFavour ? 'yes' : 'no' };
  const ids = idsOf(senators);
  const purses = sharesOf(fieldsUnder(fields, 'stance', 'split'), 'bought');
  return { stance: 'split', yes: inFavour ? ids : [], no: inFavour ? [] : ids, bought: filled(purses, talents) };
}

/** Money goes only on the game itself or a senator's neck, and only where it can turn the count. */
function votesToBuy(board: Board, vote: StepOf<'vote'>, seat: number, inFavour: boolean): number {
  const { business } = vote;
  const crowns = crownedBy(board, business) !== undefined;
  if (!crowns && !isAccused(board, business, seat)) return 0;
  const purse = purseInRome(board, seat);
  if (purse === 0) return 0;
  const margin = marginOf(board, vote);
  const shortfall = inFavour ? 1 - margin : margin;
  // The count for a Consul for Life already has every purse in it.
  if (business.kind === 'consul-for-life')
    return inFavour && shortfall > 0 ? 0 : Math.max(0, Math.min(purse, purse + shortfall));
  const most = crowns || isCapital(business) ? purse : Math.min(purse, MINOR_DEFENCE);
  return shortfall > 0 && shortfall <= most ? shortfall : 0;
}

/** He goes to the people when the Senate will convict, unless they might kill him over a minor charge. */
export const appealToPeople: Policy<'appeal'> = ({ view, board, fields }) => {
  const vote = enclosing(view, 'vote');
  const { business } = vote;
  if (!isTrial(business) || marginOf(board, vote) <= 0) return null;
  const dice = Math.max(...offered<number>(fields, 'dice'));
  const worst = judgeAppeal(dice + total(appealModifiers(board, business)) - omens(board));
  return isCapital(business) || worst.verdict !== 'killed' ? { dice } : null;
};

export const afterUnanimousDefeat: Policy<'unanimous-defeat'> = ({ view, board, fields }) => {
  const { influence } = getSenator(board, enclosing(view, 'unanimous-defeat').senator);
  return influence < INFLUENCE_TO_SPARE && offered<boolean>(fields, 'stepDown').includes(true)
    ? { stepDown: true }
    : null;
};

export const giveConsent: Policy<'consent'> = ({ view, board, seat }) => {
  const step = view.steps.at(-1);
  if (step?.type === 'sound-governors') return { agree: !wouldBeMissed(getSenator(board, step.senator)) };
  if (step?.type === 'find-advocate') return { agree: wouldDefend(view, getSenator(board, step.asked.at(-1) ?? '')) };
  if (step?.type === 'sponsor-law') {
    const [sponsor = '', cosponsor = ''] = step.sponsors;
    return { agree: onLaw(board, { ...step, sponsor, cosponsor })(seat).inFavour };
  }
  if (step?.type === 'decree' && dominantPlayer(board) === seat) return { agree: true };
  // Its senators lend nothing to a rebel, and neither kill nor anger the people for a Consul for Life.
  if ((step?.type !== 'floor' && step?.type !== 'decree') || !step.draft) return { agree: false };
  return { agree: opinionOn(board, step.draft)(seat).inFavour };
};

import { filled } from '../../../../kernel/decision.ts';
import { at } from '../../../../kernel/lists.ts';
import { omens } from '../../common/rolls.ts';
import { OFFICE_INFLUENCE } from '../../data/figures.ts';
import type { MeansId } from '../../model/actions.ts';
import type { Board } from '../../model/board.ts';
import type { Business } from '../../model/business.ts';
import { total } from '../../model/modifiers.ts';
import type { SenatorId } from '../../model/parts.ts';
import { enclosing } from '../../model/scene.ts';
import type { VoteAnswer } from '../../model/senate-steps.ts';
import type { Office, Senator } from '../../model/senator.ts';
import { findSenator, getSenator, idsOf, presentOf } from '../../model/senators.ts';
import type { StepOf } from '../../model/state.ts';
import { appealModifiers, judgeAppeal } from '../../phases/senate/appeal.ts';
import { isTrial } from '../../phases/senate/tabling.ts';
import type { AnswerFields } from '../fields.ts';
import { fieldsUnder, offered, sharesOf } from '../fields.ts';
import type { Policy, Situation } from '../policy.ts';
import { marginOf, moverOf, purseInRome } from './majority.ts';
import type { Judgement } from './motives.ts';
import { aye } from './motives.ts';
import { opinionOn, wouldBeMissed } from './opinions.ts';
import { wouldRule } from './rivals.ts';

/** The most talents spent on votes to save a senator from a minor charge. */
const MINOR_DEFENCE = 6;
/** Below this Influence he would rather give up the chair than lose more. */
const INFLUENCE_TO_SPARE = 3;
/** Below this Unrest, a Land Bill does more for its sponsors than for Rome. */
const REAL_UNREST = 3;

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
export function judgementOn(board: Board, vote: StepOf<'vote'>, seat: number, faction: number): Judgement {
  const { business } = vote;
  const judgement = opinionOn(board, business)(seat);
  const sponsors = business.kind === 'repeal' && findSenator(board, business.sponsor)?.seat === faction;
  return !judgement.inFavour && (sponsors || moverOf(board, vote) === seat) ? aye('our-motion') : judgement;
}

export const castVote: Policy<'vote'> = (situation) => {
  const { view, board, seat, faction } = situation;
  const vote = enclosing(view, 'vote');
  const senators = presentOf(board, faction);
  if (senators.length === 0) return null;
  const inFavour = moverOf(board, vote) === seat || judgementOn(board, vote, seat, faction).inFavour;
  const talents = faction === seat ? votesToBuy(board, vote, seat, inFavour) : 0;
  return declaration(senators, situation.fields, inFavour, talents);
};

/** All of them one way, buying that many more votes. */
export function declaration(
  senators: readonly Senator[],
  fields: AnswerFields<VoteAnswer>,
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
  const dice = Math.max(...offered(fields, 'dice'));
  const worst = judgeAppeal(dice + total(appealModifiers(board, business)) - omens(board));
  return isCapital(business) || worst.verdict !== 'killed' ? { dice } : null;
};

export const afterUnanimousDefeat: Policy<'unanimous-defeat'> = ({ view, board, fields }) => {
  const { influence } = getSenator(board, enclosing(view, 'unanimous-defeat').senator);
  return influence < INFLUENCE_TO_SPARE && offered(fields, 'stepDown').includes(true) ? { stepDown: true } : null;
};

export const giveConsent: Policy<'consent'> = ({ view, board, seat }) => {
  const step = view.steps.at(-1);
  if (step?.type === 'sound-governors') return { agree: !wouldBeMissed(getSenator(board, step.senator)) };
  // Its senators lend nothing to a rebel, and neither kill nor anger the people for a Consul for Life.
  const draft = step && 'draft' in step ? step.draft : null;
  return { agree: draft !== null && opinionOn(board, draft)(seat).inFavour };
};

/** A power is renewed every turn, so it goes before a card. The forms list the powers first. */
export function firstMeans(fields: AnswerFields<{ with: MeansId }>): MeansId {
  return at(offered(fields, 'with'), 0);
}

/** Whether a motion that it dislikes is going to pass. A card is spent only on one that matters. */
export function isWorthVetoing({ view, board, seat }: Situation, free: boolean): boolean {
  const vote = enclosing(view, 'vote');
  const { business } = vote;
  const deposed = business.kind === 'depose' && getSenator(board, business.pontifex).seat === seat;
  const grave = deposed || isAccused(board, business, seat) || rivalCrownedBy(board, business, seat) !== undefined;
  const ruinous = business.kind === 'troops' || business.kind === 'land-bill' || business.kind === 'scrap';
  if (!(grave || ruinous || free) || moverOf(board, vote) === seat) return false;
  const vain =
    free &&
    business.kind === 'land-bill' &&
    board.unrest < REAL_UNREST &&
    findSenator(board, business.sponsor)?.seat !== seat;
  return (vain || !opinionOn(board, business)(seat).inFavour) && marginOf(board, vote) > 0;
}

export const vetoMotion: Policy<'veto'> = (situation) => {
  const means = firstMeans(situation.fields);
  return isWorthVetoing(situation, means !== 'tribune') ? { with: means } : null;
};

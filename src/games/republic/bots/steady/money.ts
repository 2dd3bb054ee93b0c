import { filled } from '../../../../kernel/decision.ts';
import { at, sumOf } from '../../../../kernel/lists.ts';
import { ransomOf } from '../../common/captivity.ts';
import { getProvince, sideOf } from '../../common/provinces.ts';
import { readFormula } from '../../common/rolls.ts';
import { OMENS_COST, SAFE_TREASURY } from '../../data/cards/events.ts';
import type { ProvinceId } from '../../data/cards/ids.ts';
import { GIFTS, INFLUENCE_TO_STAND, SIDES, UPKEEP } from '../../data/figures.ts';
import type { Answers } from '../../model/actions.ts';
import type { Board } from '../../model/board.ts';
import { total } from '../../model/modifiers.ts';
import { enclosing } from '../../model/scene.ts';
import type { Aligned, Senator } from '../../model/senator.ts';
import { getSenator, inRome, isCaptive, loyalAndFreeOf, presentOf, senatorsOf } from '../../model/senators.ts';
import { debitsOf } from '../../phases/revenue/debits.ts';
import { fieldsUnder, limitsOf, offered, senatorsOffered, sharesOf } from '../fields.ts';
import type { Policy, Situation } from '../policy.ts';
import { bestOf, ranked } from '../ranking.ts';
import { isRebel, isShowdownNear, worthOf, wouldRule } from './rivals.ts';
import { isInPeril, pressingWars } from './rome.ts';

// The Revenue Phase, and ransoms.

/** The part of a faction's money that is held back for counter-bribes, and the most that is. */
const HELD_BACK = { share: 0.5, most: 30 } as const;
/** What the State should have for each pressing war, beyond its reserve against events. */
const WAR_CHEST = 30;
/** What a donor keeps for himself when he gives only for the Influence. */
const POCKET_MONEY = 5;
/** A province is plundered if its spoils average at least this. */
const WORTH_PLUNDERING = 2;
/** A captive is ransomed for up to this many times his worth. */
const RANSOM_RATE = 1.5;
/** What a senator brings in each turn, his knights apart. */
const USUAL_INCOME = 3;
const GREAT_GIFT = GIFTS[0];

const standing = ({ influence, oratory }: Senator) => influence + oratory;

/** The best persuader, who is also the one to gain by a gift. */
export function bankerOf(board: Board, seat: number): Senator | undefined {
  const free = loyalAndFreeOf(board, seat);
  return bestOf(presentOf(board, seat), standing) ?? bestOf(free, standing);
}

/** Whether the faction is hoarding for the one gift that would make its best man Consul for Life. */
export function isSavingForTheCrown(board: Board, seat: number): boolean {
  const banker = bankerOf(board, seat);
  return banker !== undefined && wouldRule(board, banker, GREAT_GIFT.influence);
}

/** Whether his faction's purses, its likely treasury and one more income look enough for a gift that would make him Consul for Life. */
export function canBuyTheCrown(board: Board, senator: Aligned): boolean {
  if (!wouldRule(board, senator, GREAT_GIFT.influence)) return false;
  const means =
    HELD_BACK.most / 2 +
    sumOf(senatorsOf(board, senator.seat), ({ talents, knights }) => talents + knights + USUAL_INCOME);
  return GIFTS.some(({ talents, influence }) => talents <= means && wouldRule(board, senator, influence));
}

/** Whether it needs its money for that, or for the votes that will make or stop a Consul for Life. */
export function isHoarding(board: Board, seat: number): boolean {
  return isShowdownNear(board) || isSavingForTheCrown(board, seat);
}

/** A leader cannot be persuaded away, so it is the senator whom the faction could least spare. */
export const chooseLeader: Policy<'name-leader'> = ({ board, fields }) => {
  const leader = bestOf(senatorsOffered(board, fields, 'senator'), (one) => standing(one) + Number(one.leader));
  return leader ? { senator: leader.id } : null;
};

export const collectIncome: Policy<'take-income'> = ({ board, fields }) => {
  const isRich = (id: ProvinceId) => {
    const { sign, count, added } = readFormula(sideOf(getProvince(board, id)).spoils);
    return (sign * count * (SIDES + 1)) / 2 + added >= WORTH_PLUNDERING;
  };
  return { spoils: offered(fields, 'spoils').filter(isRich), surcharge: {} };
};

/** What the State lacks of its debts, and of its debts and a prudent reserve. */
export function needsOfState(board: Board): { dire: number; prudent: number } {
  const dire = total(debitsOf(board)) - board.treasury;
  return { dire, prudent: dire + SAFE_TREASURY + WAR_CHEST * Math.max(0, pressingWars(board).length - 1) };
}

/** What he can spend, which for a Pontifex is what the omens would leave him. */
export function spendable({ office, talents }: Senator): number {
  return office === 'pontifex' && talents >= OMENS_COST ? talents - OMENS_COST : talents;
}

export const shareOutMoney: Policy<'redistribute'> = (situation) =>
  sharingOf(situation, limitsOf(situation.fields, 'talents').max);

/** How it would place that many of its talents. */
export function sharingOf(
  { board, faction, fields }: Situation<Answers['redistribute']>,
  all: number,
): Answers['redistribute'] {
  const banker = bankerOf(board, faction);
  const held = banker ? Math.min(all, heldBack(board, faction, all)) : all;
  const answer: Answers['redistribute'] = {
    talents: { faction: held, ...(banker && pursesOf(board, banker, all - held)) },
  };
  const rebels = sharesOf(fields, 'rebels');
  if (rebels.length > 0) answer.rebels = filled(rebels, limitsOf(fields, 'rebels').max);
  if (offered(fields, 'bodyguard').length > 0)
    answer.bodyguard = banker && inRome(banker) && needsGuard(banker) ? banker.id : null;
  return answer;
}

/** Money that is kept for a vote buys as much in any purse, so it lies with the senators who are easiest to lure away. */
function pursesOf(board: Board, banker: Senator, talents: number): Record<string, number> {
  const purses = { [banker.id]: talents };
  if (
    banker.seat === null ||
    talents === 0 ||
    !isShowdownNear(board) ||
    isSavingForTheCrown(board, banker.seat) ||
    needsOfState(board).dire > 0
  )
    return purses;
  const tempting = presentOf(board, banker.seat).filter((one) => !one.leader && one !== banker);
  const weight = sumOf(tempting, (one) => worthOf(one));
  let rest = talents;
  for (const senator of tempting) {
    const purse = Math.floor((talents * worthOf(senator)) / weight);
    purses[senator.id] = purse;
    rest -= purse;
  }
  return { ...purses, [banker.id]: rest };
}

function heldBack(board: Board, faction: number, all: number): number {
  if (isRebel(board, faction)) return all;
  const { dire, prudent } = needsOfState(board);
  if (dire > 0) return 0;
  const captives = senatorsOf(board, faction).filter(isCaptive).filter(isWorthRansom);
  if (captives.length > 0) return sumOf(captives, (one) => ransomOf(one));
  if (prudent > 0 && isInPeril(board)) return 0;
  return isHoarding(board, faction) ? 0 : Math.min(HELD_BACK.most, Math.floor(all * HELD_BACK.share));
}

const needsGuard = ({ influence }: Senator) => influence >= INFLUENCE_TO_STAND;

export const keepBodyguard: Policy<'pay-bodyguard'> = ({ view, board }) =>
  needsGuard(getSenator(board, at(enclosing(view, 'redistribution').guarded, 0))) ? null : { pay: false };

export const contributeToState: Policy<'contribute'> = ({ board, faction, fields }) => {
  // A bankrupt State falls to the rebel.
  if (isRebel(board, faction)) return null;
  const { dire, prudent } = needsOfState(board);
  const urgent = dire > 0 || isSavingForTheCrown(board, faction);
  const purses = ranked(
    sharesOf(fields, 'talents').map(({ to, max }) => ({
      to,
      max: urgent ? max : Math.min(max, spendable(getSenator(board, to))),
    })),
    ({ max }) => max,
  );
  const [richest] = purses;
  if (!richest) return null;
  const hoarding = isHoarding(board, faction);
  const affordable = GIFTS.filter(({ talents }) => talents <= richest.max);
  const spare = hoarding ? 0 : richest.max - POCKET_MONEY;
  const forGlory =
    (isSavingForTheCrown(board, faction) ? richest.max : spare) >= GREAT_GIFT.talents ? GREAT_GIFT : undefined;
  const forRome =
    prudent > 0 && (!hoarding || isInPeril(board) || prudent > SAFE_TREASURY)
      ? (affordable.findLast(({ talents }) => talents >= prudent) ?? affordable[0])
      : undefined;
  const gift = Math.max(dire, (forGlory ?? forRome)?.talents ?? 0);
  return gift > 0 ? { talents: filled(purses, gift) } : null;
};

export const coverLoss: Policy<'cover-loss'> = ({ board, fields }) =>
  needsOfState(board).dire >= 0 ? { talents: limitsOf(fields, 'talents').max } : null;

export const keepReleasedLegions: Policy<'keep-legions'> = ({ board, fields }) => {
  const most = Math.floor(board.treasury / UPKEEP);
  const veterans = offered(fields, 'veterans').slice(0, most);
  return { veterans, legions: Math.min(limitsOf(fields, 'legions').max, most - veterans.length) };
};

function isWorthRansom(captive: Senator): boolean {
  return ransomOf(captive) <= RANSOM_RATE * worthOf(captive);
}

export const ransomCaptive: Policy<'ransom'> = ({ board, fields }) => {
  const captive = bestOf(senatorsOffered(board, fields, 'captive').filter(isWorthRansom), (one) => worthOf(one));
  if (!captive) return null;
  return { captive: captive.id, own: limitsOf(fieldsUnder(fields, 'captive', captive.id), 'own').max };
};

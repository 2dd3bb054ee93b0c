import { choice, filled, leavesChoice, number } from '../../../../kernel/decision.ts';
import { sum, sumOf } from '../../../../kernel/lists.ts';
import { INITIATIVES } from '../../data/figures.ts';
import type { Amounts } from '../../model/actions.ts';
import { playing, secretsOf } from '../../model/factions.ts';
import { total } from '../../model/modifiers.ts';
import type { OrderOf } from '../../model/modules/orders.ts';
import { enclosing } from '../../model/scene.ts';
import { findSenator, getSenator, idsOf, inRome, loyalAndFreeOf, senatorsOf } from '../../model/senators.ts';
import type { State } from '../../model/state.ts';
import { baseOf, persuasionChance, persuasionOf } from '../../phases/forum/persuasion.ts';
import { plunderable, surchargeField } from '../../phases/revenue/income.ts';
import { redistributionForm } from '../../phases/revenue/redistribution.ts';
import type { OrderRules } from './order.ts';
import { hasLeft, MOST_TALENTS, RESERVE } from './order.ts';

const HIGHEST_BASE = 9;

/** Each initiative has at most one attempt. */
function attemptNumber(state: State): number {
  return state.board.turn * INITIATIVES + enclosing(state, 'forum').initiative;
}

/** What the order would spend now, from a treasury of that size. It is nothing if it would not lower the odds. */
function counterBribeFrom(state: State, order: OrderOf<'counter-bribe'>, treasury: number): number {
  const { board } = state;
  const { persuader, target, bribes, counterBribes } = enclosing(state, 'persuasion');
  const attempt = persuasionOf(board, getSenator(board, persuader), getSenator(board, target), bribes, counterBribes);
  const left = order.ceiling - (order.attempt === attemptNumber(state) ? order.spent : 0);
  const talents = Math.max(0, Math.min(total(baseOf(attempt)) - order.base, left, treasury));
  const helps = persuasionChance({ ...attempt, counterBribes: counterBribes + talents }) < persuasionChance(attempt);
  return helps ? talents : 0;
}

export const counterBribeOrder: OrderRules<'counter-bribe'> = {
  fields: ({ board }) => [
    choice('target', [null, ...idsOf(board.senators)]),
    number('base', 0, HIGHEST_BASE),
    number('ceiling', 0, MOST_TALENTS),
    RESERVE,
  ],
  read: (terms, { board }) => ({
    ...terms,
    owner: findSenator(board, terms.target)?.seat ?? null,
    attempt: 0,
    spent: 0,
  }),
  replaces: (fresh, old) => fresh.target === old.target,
  lapse: ({ board }, _, { target, owner }) =>
    target !== null && hasLeft(board, target, owner) ? 'subject-changed' : null,
  answers: {
    'counter-bribe'(state, seat, order) {
      const { board } = state;
      const { orders, treasury } = secretsOf(state, seat);
      const target = getSenator(board, enclosing(state, 'persuasion').target);
      // An order for one senator outranks the one for all.
      const named = orders.some((other) => other.kind === 'counter-bribe' && other.target === target.id);
      if (order.target === null ? named || target.seat !== seat : order.target !== target.id) return null;

      return { talents: counterBribeFrom(state, order, treasury) };
    },
  },
  report(state, _, order, action) {
    const talents = action.type === 'counter-bribe' ? action.talents : 0;
    return { talents, short: talents < counterBribeFrom(state, order, MOST_TALENTS) };
  },
  followed(state, order, action) {
    const attempt = attemptNumber(state);
    const paid = action.type === 'counter-bribe' ? action.talents : 0;
    Object.assign(order, { attempt, spent: (order.attempt === attempt ? order.spent : 0) + paid });
    return true;
  },
};

export const auctionOrder: OrderRules<'auction'> = {
  fields({ board }, seat) {
    const senators = idsOf(senatorsOf(board, seat));
    if (senators.length === 0 || playing(board).length >= INITIATIVES) return null;
    return [
      choice('senator', senators),
      number('opening', 1, MOST_TALENTS),
      number('ceiling', 0, MOST_TALENTS),
      RESERVE,
    ];
  },
  read: (terms) => terms,
  once: true,
  lapse: ({ board }, seat, { senator }) => (hasLeft(board, senator, seat) ? 'subject-changed' : null),
  answers: {
    bid(state, _, { senator, opening, ceiling }) {
      const bidder = getSenator(state.board, senator);
      if (!inRome(bidder)) return 'subject-changed';
      const { bid } = enclosing(state, 'auction');
      if (ceiling > bid && bidder.talents <= bid) return 'no-money';
      const talents = Math.min(Math.max(bid + 1, opening), ceiling, bidder.talents);
      return talents > bid ? { senator, talents } : { senator: null };
    },
  },
  report(_, __, { opening, ceiling }, action) {
    const talents = action.type === 'bid' && action.senator !== null ? action.talents : 0;
    return { talents, short: talents > 0 && talents < Math.min(opening, ceiling) };
  },
};

/** The treasury's share comes first, and then the senators' in their order, for as long as the money lasts. */
function shareOut(state: State, seat: number, { treasury, each, rest }: OrderOf<'income'>): Amounts {
  const senators = loyalAndFreeOf(state.board, seat);
  const all = secretsOf(state, seat).treasury + sumOf(senators, ({ talents }) => talents);
  const amounts = filled([{ to: 'faction', max: treasury }, ...senators.map(({ id }) => ({ to: id, max: each }))], all);
  const last = senators.find(({ id, leader }) => id === rest || (rest === 'leader' && leader))?.id ?? 'faction';
  return { ...amounts, [last]: (amounts[last] ?? 0) + all - sum(Object.values(amounts)) };
}

export const incomeOrder: OrderRules<'income'> = {
  fields: ({ board }, seat) => [
    number('treasury', 0, MOST_TALENTS),
    number('each', 0, MOST_TALENTS),
    choice('rest', ['leader', 'faction', ...idsOf(senatorsOf(board, seat))]),
    choice('spoils', [false, true]),
    RESERVE,
  ],
  read: (terms) => terms,
  lapse: ({ board }, seat, { rest }) =>
    rest !== 'leader' && rest !== 'faction' && hasLeft(board, rest, seat) ? 'subject-changed' : null,
  answers: {
    'take-income'({ board }, seat, { spoils }) {
      const senators = loyalAndFreeOf(board, seat);
      const provinces = plunderable(board, senators);
      if (provinces.length === 0 && !leavesChoice([surchargeField(board, senators)])) return null;
      // A habit never spends Popularity to profit from a drought.
      return { spoils: spoils ? provinces : [], surcharge: {} };
    },
    redistribute: (state, seat, order) => ({
      ...redistributionForm(state, seat).fallback,
      talents: shareOut(state, seat, order),
    }),
  },
  report({ board }, seat, { treasury, each }, action) {
    if (action.type !== 'redistribute') return {};
    const talents = sumOf(Object.values(action.talents), (share = 0) => share);
    return { talents, short: talents < treasury + each * loyalAndFreeOf(board, seat).length };
  },
  followed: () => true,
};

import type { Field } from '../../../kernel/decision.ts';
import { branches } from '../../../kernel/decision.ts';
import { copy, same } from '../../../kernel/json.ts';
import { isAmong } from '../../../kernel/lists.ts';
import type { Proposal } from '../actions.ts';
import { secretsOf } from '../basics/factions.ts';
import { raiseUnits } from '../basics/forces.ts';
import { findSenator } from '../basics/senators.ts';
import { nearest } from '../flow/play.ts';
import { hasVacancy, offers } from '../senate/agenda.ts';
import { rulesOf } from '../senate/business/catalogue.ts';
import { isAhead, itemOf, kindsInGame } from '../senate/business/describing.ts';
import { unitCost } from '../senate/business/levies.ts';
import type { Business, BusinessKind } from '../senate/business/motions.ts';
import { moveTroops } from '../senate/business/movements.ts';
import { ALONE } from '../senate/business/rules.ts';
import { earlyAnswer } from '../senate/early-votes.ts';
import { floorIn, isMotion } from '../senate/floor.ts';
import { markDone, sessionOf } from '../senate/sitting.ts';
import { yetToDeclare } from '../senate/vote.ts';
import type { Board } from '../state/board.ts';
import { copyBoard } from '../state/copy.ts';
import type { State, Step, StepOf } from '../state/state.ts';
import type { OrderRules } from './rules.ts';
import { RESERVE } from './rules.ts';
import type { Order, OrderOf } from './shapes.ts';

// biome-ignore format: a list to scan
const QUEUEABLE: readonly BusinessKind[] = [
  'consuls', 'pontifex', 'censor', 'prosecution', 'governors', 'raise', 'troops', 'concessions', 'land-bill', 'repeal',
  'scrap', 'consul-for-life',
];

export function queueOf(orders: readonly Order[]): Proposal[] {
  return orders.flatMap((order) =>
    order.kind === 'motion' && order.moved === null ? (order.proposal as Proposal) : [],
  );
}

/** The board as it would stand if the motion on the floor and then these were carried, as far as a later one could tell. */
export function foresee({ board, steps }: { board: Board; steps: readonly Step[] }, queue: readonly Proposal[]): Board {
  const after = copyBoard(board);
  const scene = { board: after, events: [] };
  const carry = (business: Business) => {
    if (business.kind === 'troops') moveTroops(scene, business.items);
    if (business.kind === 'concessions') for (const { concession } of business.items) markDone(after, concession);
    if (business.kind !== 'raise') return;
    const { legions, fleets } = business;
    after.treasury = Math.max(0, after.treasury - (legions + fleets) * unitCost(after));
    raiseUnits(
      scene,
      after.reserve,
      Math.min(legions, after.pool.legions),
      Math.min(fleets, after.pool.fleets),
      'levy',
    );
  };
  const onTheFloor = nearest({ steps }, 'vote')?.business;
  if (onTheFloor) carry(onTheFloor);
  for (const proposal of queue) if (isMotion(proposal)) carry(rulesOf(proposal.business).read(proposal, null, after));
  return after;
}

/** Failed motions in other business, and daggers drawn. */
function mishapsIn(board: Board): number {
  const { agenda, failures, attacked } = sessionOf(board);
  return (agenda === 'other' ? failures : 0) + attacked.length;
}

/** The vote on a motion that this order has moved. */
function ownVote(state: State, seat: number, { moved }: OrderOf<'motion'>): StepOf<'vote'> | undefined {
  const vote = nearest(state, 'vote');
  return moved !== null && vote && vote.number >= moved && findSenator(state.board, vote.mover)?.seat === seat
    ? vote
    : undefined;
}

/** Whether it is for the item of the agenda that the Senate is at. Vacant provinces come before all other business. */
function isInOrder(board: Board, { business }: { business: string }): boolean {
  const { agenda } = sessionOf(board);
  return hasVacancy(board) ? business === 'governors' : itemOf(business) === agenda;
}

/** Each is a single motion. He calls the factions clockwise, and votes for it. */
export const motionOrder: OrderRules<'motion'> = {
  fields(state, seat) {
    if (!state.board.senate || state.board.neutrals) return null;
    const board = foresee(state, queueOf(secretsOf(state, seat).orders));
    const single = (field: Field) => (field.name === 'more' ? ALONE : field);
    const motions = offers(
      board,
      QUEUEABLE.filter((kind) => isAhead(board, kind) && isAmong(kindsInGame(board), kind)),
      false,
    );
    const closures = ['end-prosecutions', 'adjourn'].filter((kind) => isAhead(board, kind));
    const options = [
      ...motions.map(({ value, fields = [] }) => ({ value, fields: fields.map(single) })),
      ...closures.map((value) => ({ value })),
    ];
    return options.length > 0 ? [branches('business', options), RESERVE] : null;
  },
  read: ({ reserve, ...proposal }, { board }) => ({
    reserve,
    proposal: copy(proposal),
    turn: board.turn,
    mishaps: mishapsIn(board),
    moved: null,
  }),
  replaces: (fresh, old) => same(fresh.proposal, old.proposal),
  lapse(state, seat, order) {
    const { board, steps } = state;
    const { proposal, moved } = order;
    if (moved !== null) {
      const drafting = steps.some((step) => step.type === 'floor' && step.draft);
      return drafting || ownVote(state, seat, order)?.declared.includes(seat) === false ? null : 'spent';
    }
    if (board.turn !== order.turn || !isAhead(board, proposal.business))
      return proposal.business === 'end-prosecutions' ? 'spent' : 'too-late';
    return proposal.business === 'adjourn' && mishapsIn(board) > order.mishaps ? 'mishap' : null;
  },
  answers: {
    propose(state, seat, order) {
      const { board } = state;
      const { tribune, draft } = floorIn(state);
      if (tribune || draft || order.moved !== null || !isInOrder(board, order.proposal)) return null;
      // Adjourning waits for the rest of the queue, and does not go ahead without any of it.
      const { orders, lapsed } = secretsOf(state, seat);
      if (order.proposal.business !== 'adjourn') return order.proposal as Proposal;
      const upset = lapsed.some(
        (old) => old.order.kind === 'motion' && old.order.turn === order.turn && old.at > order.given,
      );
      if (upset) return 'mishap';
      return queueOf(orders).length > 1 ? null : { business: 'adjourn' };
    },
    'call-factions': (state, seat, order) => {
      const vote = ownVote(state, seat, order);
      return vote ? { order: yetToDeclare(state.board, vote) } : null;
    },
    vote(state, seat, order) {
      const vote = ownVote(state, seat, order);
      return vote && !earlyAnswer(state, vote, seat) ? { stance: 'yes' } : null;
    },
  },
  followed(state, order, action) {
    if (action.type === 'propose') order.moved = state.pause.number;
    return action.type === 'call-factions' || (action.type === 'propose' && isMotion(action));
  },
};

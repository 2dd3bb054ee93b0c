import { same } from '../../../../kernel/json.ts';
import { at, countOf } from '../../../../kernel/lists.ts';
import { CONCESSIONS } from '../../data/cards/concessions.ts';
import type { ConcessionId } from '../../data/cards/ids.ts';
import type { View } from '../../engine/view.ts';
import type { Business } from '../../model/business.ts';
import { freeForOffice, getSenator, present, presentOf } from '../../model/senators.ts';
import { faultInBusiness } from '../../phases/senate/business/catalogue.ts';
import { consulCandidates } from '../../phases/senate/business/consuls.ts';
import { groundsAgainst } from '../../phases/senate/business/prosecution.ts';
import { floorIn } from '../../phases/senate/floor.ts';
import { sessionOf } from '../../phases/senate/sitting.ts';
import { RULEBOOK } from '../../rulebook.ts';
import { offered } from '../fields.ts';
import type { Policy } from '../policy.ts';
import { bestOf, ranked } from '../ranking.ts';
import { generalshipOf } from '../steady/elections.ts';
import { marginFor } from '../steady/majority.ts';
import { agendaOf, nominationsOf } from '../steady/motions.ts';
import { concessionaire } from '../steady/patronage.ts';
import { ANSWERS } from '../steady/policies.ts';
import type { InOrder } from '../steady/proposals.ts';
import { inOrderOn, proposalOf } from '../steady/proposals.ts';
import { rivalsByProspect } from './prospects.ts';

// The motions that are worth looking into: the usual ones, and greedier ones that might still pass.

/** How many of one kind are tried. */
const OF_A_KIND = 3;
const MOST_MOTIONS = 6;

/** Each of its two best candidates beside the humblest of each other faction, whose votes that buys, and then together. */
function* ownSlates(view: View, seat: number): Generator<Business> {
  const { board } = view;
  const candidates = consulCandidates(board).map((id) => getSenator(board, id));
  const of = (faction: number) => candidates.filter((one) => one.seat === faction);
  const own = ranked(of(seat), (one) => generalshipOf(board, one) + Number(one.leader));
  const partners = rivalsByProspect(view, seat)
    .toReversed()
    .flatMap((rival) => bestOf(of(rival), (one) => generalshipOf(board, one) - one.influence / 2) ?? []);
  for (const second of [...own.slice(1, 2), ...partners]) {
    for (const first of own) if (first !== second) yield { kind: 'consuls', nominees: [first.id, second.id] };
  }
}

/** All of them for itself, or shared with as few of the weakest as will carry the vote. */
function* ownConcessions(view: View, seat: number, open: readonly ConcessionId[]): Generator<Business> {
  const { board } = view;
  const factions = [seat, ...rivalsByProspect(view, seat).toReversed()];
  const holders = factions.flatMap((faction) => concessionaire(board, presentOf(board, faction)) ?? []);
  const richestFirst = ranked(open, (id) => CONCESSIONS[id].income);
  for (let sharers = 1; sharers <= Math.min(holders.length, open.length); sharers++) {
    const items = richestFirst.map((concession, place) => ({ concession, nominee: at(holders, place % sharers).id }));
    yield { kind: 'concessions', items };
  }
}

/** Against the likeliest winners, with its own man taking the credit. */
function* ownCharges(view: View, seat: number): Generator<Business> {
  const { board } = view;
  const bench = present(board).filter(({ office }) => office !== 'censor');
  const own = bestOf(
    bench.filter((one) => one.seat === seat),
    (one) => Number(one.leader),
  );
  if (!own) return;
  for (const rival of rivalsByProspect(view, seat)) {
    for (const accused of ranked(
      bench.filter((one) => one.seat === rival),
      ({ influence }) => influence,
    )) {
      const [ground] = groundsAgainst(board, accused);
      if (!ground) continue;
      const trial = { kind: 'prosecution', accused: accused.id, prosecutor: own.id, ground } as const;
      if (ground === 'office') yield { ...trial, major: true };
      yield { ...trial, major: false };
    }
  }
}

function* ownMotions(view: View, seat: number, inOrder: InOrder): Generator<Business> {
  const { board } = view;
  if (inOrder('consuls')) yield* ownSlates(view, seat);
  if (inOrder('prosecution') && sessionOf(board).failures === 0) yield* ownCharges(view, seat);
  if (inOrder('dictator')) {
    const able = freeForOffice(board).filter((one) => one.seat === seat);
    for (const { id } of ranked(able, ({ military }) => military)) yield { kind: 'dictator', nominee: id };
  }
  const concessions = inOrder('concessions');
  if (concessions) yield* ownConcessions(view, seat, offered(concessions, 'concession'));
}

/** Every motion that it might make, for a draft to be recognised among. */
function* motionsOf(view: View, seat: number, inOrder: InOrder): Generator<Business> {
  yield* ownMotions(view, seat, inOrder);
  yield* agendaOf(view.board, seat, inOrder);
  yield* nominationsOf(view.board, seat, inOrder);
}

export function* likelyMotions(view: View, seat: number, inOrder: InOrder): Generator<Business> {
  const { board } = view;
  const found: Business[] = [];
  for (const motion of motionsOf(view, seat, inOrder)) {
    if (found.length >= MOST_MOTIONS) return;
    if (countOf(found, ({ kind }) => kind === motion.kind) >= OF_A_KIND || !inOrder(motion.kind)) continue;
    if (found.some((one) => same(one, motion)) || faultInBusiness(RULEBOOK, board, motion) !== null) continue;
    if (marginFor(board, motion, seat) <= 0) continue;
    found.push(motion);
    yield motion;
  }
}

/** It remembers nothing, so it finishes a bundle as the first motion that begins so and should pass. */
export const carryOnDrafting: Policy<'propose'> = (situation) => {
  const { view, board, seat, fields } = situation;
  const { type, draft } = floorIn(view);
  if (!draft || type === 'decree') return ANSWERS.propose(situation);
  for (const motion of motionsOf(view, seat, inOrderOn(view, fields))) {
    const next = motion.kind === draft.kind && proposalOf(motion, draft);
    if (next && faultInBusiness(RULEBOOK, board, motion) === null && marginFor(board, motion, seat) > 0) return next;
  }
  return ANSWERS.propose(situation);
};

import type { Option } from '../../../../kernel/decision.ts';
import { activeWars } from '../../common/wars/series.ts';
import type { Board } from '../../model/board.ts';
import type { Business } from '../../model/business.ts';
import { hasVacancy } from '../../phases/senate/agenda.ts';
import { faultInBusiness } from '../../phases/senate/business/catalogue.ts';
import { floorIn } from '../../phases/senate/floor.ts';
import { sessionOf } from '../../phases/senate/sitting.ts';
import { RULEBOOK } from '../../rulebook.ts';
import { offered } from '../fields.ts';
import type { Policy } from '../policy.ts';
import { bestOf } from '../ranking.ts';
import { defenceMotions } from './defence.ts';
import { bidsForLife, censorNominations, consularSlates, dictatorNominations } from './elections.ts';
import { landBills, repeals } from './land.ts';
import { marginFor } from './majority.ts';
import { MODULE_POLICIES } from './modules/list.ts';
import type { Election } from './modules/module.ts';
import { charges, concessionGrants, postings } from './patronage.ts';
import type { InOrder } from './proposals.ts';
import { GIVE_UP, inOrderAmong, inOrderOn, proposalOf } from './proposals.ts';
import { errands, garrisonReliefs, recalls } from './provinces.ts';
import { isRebel } from './rivals.ts';

// What to put before the Senate, from the chair or through a Tribune.

const ELECTIONS: readonly Election[] = [
  { kind: 'consuls', nominations: consularSlates },
  { kind: 'censor', nominations: censorNominations },
  ...MODULE_POLICIES.flatMap(({ election }) => election ?? []),
];
const FAVOURS = MODULE_POLICIES.flatMap(({ favours }) => favours ?? []);
const LEVIES = MODULE_POLICIES.flatMap(({ levies }) => levies ?? []);

function electionAmong(inOrder: InOrder): Election | undefined {
  return ELECTIONS.find(({ kind }) => inOrder(kind));
}

/** Most urgent first, but with the troops last, since a chair who marches closes the Senate. */
export function* agendaOf(board: Board, seat: number, inOrder: InOrder): Generator<Business> {
  const { failures } = sessionOf(board);
  if (inOrder('consul-for-life')) yield* bidsForLife(board, seat);
  if (inOrder('dictator')) yield* dictatorNominations(board);
  if (inOrder('prosecution')) yield* charges(board, seat);
  if (electionAmong(inOrder) || hasVacancy(board)) return;
  // A rebel's friends do nothing for Rome: her ruin is his victory.
  if (isRebel(board, seat)) return;
  if (failures >= GIVE_UP.defence) return;
  const concessions = inOrder('concessions');
  if (concessions && failures < GIVE_UP.favours)
    yield* concessionGrants(board, seat, offered(concessions, 'concession'));
  if (failures < GIVE_UP.favours) for (const favours of FAVOURS) yield* favours(board, seat, inOrder);
  if (inOrder('governors') && failures < GIVE_UP.recalls) yield* recalls(board, seat);
  if (inOrder('troops') && failures < GIVE_UP.favours) yield* garrisonReliefs(board);
  const landBill = inOrder('land-bill');
  if (landBill) yield* landBills(board, seat, offered(landBill, 'bill'));
  const repeal = inOrder('repeal');
  if (repeal) yield* repeals(board, seat, repeal);
  if (failures < GIVE_UP.recalls) for (const levies of LEVIES) yield* levies(board, seat, inOrder);
  if (inOrder('raise') || inOrder('troops') || inOrder('scrap')) yield* defenceMotions(board, true);
  if (inOrder('troops') && failures < GIVE_UP.favours) yield* errands(board);
}

/** A Tribune has one motion, so he sends the troops that there are before he asks for more. */
function* tribunesAgenda(board: Board, seat: number, inOrder: InOrder): Generator<Business> {
  if (inOrder('consul-for-life')) yield* bidsForLife(board, seat);
  if (inOrder('troops') && activeWars(board).length > 0 && !isRebel(board, seat)) yield* defenceMotions(board, false);
  yield* agendaOf(board, seat, inOrder);
}

export function nominationsOf(board: Board, seat: number, inOrder: InOrder): Iterable<Business> {
  const election = electionAmong(inOrder);
  if (election) return election.nominations(board, seat);
  return inOrder('governors') ? postings(board, seat) : [];
}

export function firstToPass(
  board: Board,
  seat: number,
  inOrder: InOrder,
  motions: Iterable<Business>,
): Business | undefined {
  for (const motion of motions) {
    if (inOrder(motion.kind) && faultInBusiness(RULEBOOK, board, motion) === null && marginFor(board, motion, seat) > 0)
      return motion;
  }
  return undefined;
}

/** A post must be filled, so if nobody would pass it is whoever comes closest. */
function nominationFor(board: Board, seat: number, inOrder: InOrder): Business | undefined {
  const failing: { nomination: Business; margin: number }[] = [];
  for (const nomination of nominationsOf(board, seat, inOrder)) {
    if (faultInBusiness(RULEBOOK, board, nomination) !== null) continue;
    const margin = marginFor(board, nomination, seat);
    if (margin > 0) return nomination;
    failing.push({ nomination, margin });
  }
  return bestOf(failing, ({ margin }) => margin)?.nomination;
}

/** What the faction would move with a Tribune, given these options. */
export function tribunesMotion(board: Board, seat: number, options: readonly Option[]): Business | undefined {
  const inOrder = inOrderAmong(options);
  return firstToPass(board, seat, inOrder, tribunesAgenda(board, seat, inOrder));
}

export const proposeMotion: Policy<'propose'> = ({ view, board, seat, fields }) => {
  const { draft, tribune, refusals } = floorIn(view);
  if (refusals > 0) return null;
  const inOrder = inOrderOn(view, fields);
  const agenda = (tribune ? tribunesAgenda : agendaOf)(board, seat, inOrder);
  const motion = firstToPass(board, seat, inOrder, agenda) ?? nominationFor(board, seat, inOrder);
  return motion ? proposalOf(motion, draft) : null;
};

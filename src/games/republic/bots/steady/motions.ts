import type { Field, Option } from '../../../../kernel/decision.ts';
import { same } from '../../../../kernel/json.ts';
import { at } from '../../../../kernel/lists.ts';
import { activeWars } from '../../common/wars/series.ts';
import type { View } from '../../engine/view.ts';
import type { Proposal } from '../../model/actions.ts';
import type { Board } from '../../model/board.ts';
import type { Business, BusinessKind } from '../../model/business.ts';
import type { Force } from '../../model/parts.ts';
import { hasVacancy, tribuneOptions } from '../../phases/senate/agenda.ts';
import { faultInBusiness } from '../../phases/senate/business/catalogue.ts';
import { floorIn } from '../../phases/senate/floor.ts';
import { sessionOf } from '../../phases/senate/sitting.ts';
import { RULEBOOK } from '../../rulebook.ts';
import { bestOf, offered, type Policy } from '../policy.ts';
import { defenceMotions } from './defence.ts';
import { bidsForLife, censorNominations, consularSlates, dictatorNominations } from './elections.ts';
import { landBills, repeals } from './land.ts';
import { marginFor } from './majority.ts';
import { charges, concessionGrants, postings } from './patronage.ts';
import { depositions, pontifexNominations } from './pontifex.ts';
import { errands, garrisonReliefs, recalls } from './provinces.ts';
import { isRebel } from './rivals.ts';
import { drafts } from './veterans.ts';

// What to put before the Senate, from the chair or through a Tribune.

/** After this many failures the chair gives up on business that can wait. */
const GIVE_UP = { favours: 1, recalls: 2, defence: 8 } as const;

/** The kinds of business that are in order, each with the fields of its proposal. */
export type InOrder = (kind: BusinessKind) => readonly Field[] | undefined;

function inOrderAmong(options: readonly Option[]): InOrder {
  return (kind) => {
    for (const { value, fields } of options) if (value === kind) return fields;
    return undefined;
  };
}

/** Most urgent first, but with the troops last, since a chair who marches closes the Senate. */
export function* agendaOf(board: Board, seat: number, inOrder: InOrder): Generator<Business> {
  const { failures } = sessionOf(board);
  if (inOrder('consul-for-life')) yield* bidsForLife(board, seat);
  if (inOrder('dictator')) yield* dictatorNominations(board);
  if (inOrder('prosecution')) yield* charges(board, seat);
  if (inOrder('consuls') || inOrder('pontifex') || inOrder('censor') || hasVacancy(board)) return;
  // A rebel's friends do nothing for Rome: her ruin is his victory.
  if (isRebel(board, seat)) return;
  if (failures >= GIVE_UP.defence) return;
  const concessions = inOrder('concessions');
  if (concessions && failures < GIVE_UP.favours)
    yield* concessionGrants(board, seat, offered(concessions, 'concession'));
  if (inOrder('depose') && failures < GIVE_UP.favours) yield* depositions(board, seat);
  if (inOrder('governors') && failures < GIVE_UP.recalls) yield* recalls(board, seat);
  if (inOrder('troops') && failures < GIVE_UP.favours) yield* garrisonReliefs(board);
  const landBill = inOrder('land-bill');
  if (landBill) yield* landBills(board, seat, offered(landBill, 'bill'));
  const repeal = inOrder('repeal');
  if (repeal) yield* repeals(board, seat, repeal);
  const draft = inOrder('draft');
  if (draft && failures < GIVE_UP.recalls) yield* drafts(board, draft);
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
  if (inOrder('consuls')) return consularSlates(board, seat);
  if (inOrder('pontifex')) return pontifexNominations(board, seat);
  if (inOrder('censor')) return censorNominations(board, seat);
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

function* decrees(board: Board): Generator<Business> {
  yield* garrisonReliefs(board);
  yield* defenceMotions(board, true);
  yield* errands(board);
}

/** Among Neutrals there is no vote, so the best plan that is in order is carried out. */
function decreeOf(board: Board, seat: number, kinds: readonly string[], draft: Business | null): Proposal | null {
  if (isRebel(board, seat) || sessionOf(board).failures >= GIVE_UP.defence) return null;
  for (const order of decrees(board)) {
    if (kinds.includes(order.kind) && faultInBusiness(RULEBOOK, board, order) === null) return proposalOf(order, draft);
  }
  return null;
}

export function inOrderOn(view: View, [business]: readonly Field[]): InOrder {
  const { draft } = floorIn(view);
  // A bundle is worked out afresh for each of its items, and comes out the same, as nothing has changed meanwhile.
  if (draft)
    return inOrderAmong(tribuneOptions(RULEBOOK, view.board, false).filter(({ value }) => value === draft.kind));
  return inOrderAmong(business?.kind === 'choice' ? business.options : []);
}

export const proposeMotion: Policy<'propose'> = ({ view, board, seat, fields }) => {
  const { type, draft, tribune, refusals } = floorIn(view);
  if (type === 'decree') return decreeOf(board, seat, offered(fields, 'business'), draft);
  if (refusals > 0) return null;
  const inOrder = inOrderOn(view, fields);
  const agenda = (tribune ? tribunesAgenda : agendaOf)(board, seat, inOrder);
  const motion = firstToPass(board, seat, inOrder, agenda) ?? nominationFor(board, seat, inOrder);
  return motion ? proposalOf(motion, draft) : null;
};

/** The answer that states the motion, or its next item. Null if the draft on the floor is somebody else's idea. */
export function proposalOf(motion: Business, draft: Business | null): Proposal | null {
  const drafted: readonly object[] = draft && 'items' in draft ? draft.items : [];
  const next = drafted.length;
  if ('items' in motion) {
    const begun = next === 0 || same(motion.items.slice(0, next), drafted);
    if (!begun || next >= motion.items.length) return null;
  }
  const more = 'items' in motion && next + 1 < motion.items.length;
  switch (motion.kind) {
    case 'governors':
      return { business: motion.kind, ...at(motion.items, next), more };
    case 'concessions':
      return { business: motion.kind, ...at(motion.items, next), more };
    case 'troops': {
      const { force, ...names } = { force: {}, ...at(motion.items, next) };
      // A garrison is of legions alone, and its form has no place for fleets.
      const { fleets, ...legions }: Partial<Force> = force;
      return { business: motion.kind, ...names, ...('province' in names ? legions : force), more };
    }
    case 'prosecution': {
      const { accused, prosecutor, major, ground } = motion;
      return { business: motion.kind, accused, prosecutor, charge: major ? 'major' : ground };
    }
    case 'draft':
      return { business: motion.kind, drafted: motion.drafted, fleets: motion.fleets };
    case 'scrap':
      return { business: motion.kind, ...motion.force };
    default: {
      const { kind, ...terms } = motion;
      return { business: kind, ...terms } as Proposal;
    }
  }
}

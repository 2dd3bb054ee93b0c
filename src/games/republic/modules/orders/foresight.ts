import { findConcession } from '../../common/concessions.ts';
import { raiseUnits } from '../../common/forces.ts';
import { LAND_BILLS } from '../../data/cards/land-bills.ts';
import type { BusinessRules } from '../../engine/business.ts';
import type { Proposal } from '../../model/actions.ts';
import type { Board } from '../../model/board.ts';
import type { Business, BusinessKind } from '../../model/business.ts';
import { copyBoard } from '../../model/copy.ts';
import type { SenatorId } from '../../model/parts.ts';
import { nearest } from '../../model/scene.ts';
import { findSenator } from '../../model/senators.ts';
import type { Step } from '../../model/state.ts';
import { SENATE_BUSINESS } from '../../phases/senate/business/catalogue.ts';
import { mostToRaise, unitCost } from '../../phases/senate/business/levies.ts';
import { moveTroops } from '../../phases/senate/business/movements.ts';
import { troops } from '../../phases/senate/business/troops.ts';
import { isMotion } from '../../phases/senate/floor.ts';
import { markDone, newSession, sessionOf } from '../../phases/senate/sitting.ts';

// biome-ignore format: a list to scan
const ROLES = [
  'nominee', 'nominees', 'accused', 'prosecutor', 'commander', 'proconsul', 'sponsor', 'cosponsor',
];

/** For a proposal, or one item of a motion. */
export function namesTheDead(board: Board, terms: object): boolean {
  return Object.entries(terms).some(
    ([role, ids]) => ROLES.includes(role) && [ids].flat().some((id) => id && !findSenator(board, id)),
  );
}

function seatCensor(board: Board, nominee: SenatorId | null): void {
  for (const senator of board.senators) {
    if (senator.id === nominee) senator.office = 'censor';
    else if (senator.office === 'censor') senator.office = null;
  }
}

/** Only what a later motion's form can depend on. A motion that can no longer be carried out changes nothing. */
function carry(board: Board, business: Business): void {
  const scene = { board, events: [] };
  for (const { concession, nominee } of business.kind === 'concessions' ? business.items : []) {
    markDone(board, concession);
    const granted = findConcession(board, concession);
    if (granted && findSenator(board, nominee)) granted.holder = nominee;
  }
  if (business.kind === 'censor') seatCensor(board, business.nominee);
  if (business.kind === 'land-bill') {
    markDone(board, `land-bill:${business.bill}`);
    board.landBills.push(business.bill);
    board.unrest = Math.max(0, board.unrest - LAND_BILLS[business.bill].unrest);
  }
  if (business.kind === 'troops' && !business.items.some((item) => namesTheDead(board, item))) {
    if (troops.stands?.(board, business)) moveTroops(scene, business.items);
  }
  if (business.kind !== 'raise') return;
  const { legions, fleets } = business;
  const most = mostToRaise(board);
  const cost = (legions + fleets) * unitCost(board);
  if (legions > most.legions || fleets > most.fleets || cost > board.treasury) return;
  board.treasury -= cost;
  raiseUnits(scene, board.reserve, legions, fleets, 'levy');
  const { fresh } = sessionOf(board);
  fresh.legions += legions;
  fresh.fleets += fleets;
}

/** The board as it would stand if the motion on the floor and then these were carried, as far as a later one could tell. */
export function foresee({ board, steps }: { board: Board; steps: readonly Step[] }, queue: readonly Proposal[]): Board {
  const after = copyBoard(board);
  after.senate ??= newSession();
  const onTheFloor = nearest({ steps }, 'floor')?.draft ?? nearest({ steps }, 'vote')?.business;
  if (onTheFloor) carry(after, onTheFloor);
  for (const proposal of queue) {
    if (!isMotion(proposal) || namesTheDead(after, proposal)) continue;
    // No module's business changes what a later motion can be.
    const rules = SENATE_BUSINESS[proposal.business] as BusinessRules<BusinessKind> | undefined;
    if (!rules) continue;
    const business = rules.read(proposal, null, after);
    // A charge uses up the Censor's allowance as soon as it is brought.
    if (business.kind === 'prosecution') rules.table?.(after, business);
    carry(after, business);
  }
  return after;
}

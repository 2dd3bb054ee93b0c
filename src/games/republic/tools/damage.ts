import { isDistinct } from '../../../kernel/lists.ts';
import { eachLeaf } from '../../../kernel/schema-walk.ts';
import { quote } from '../../../kernel/words.ts';
import { cardNamed } from '../common/arrivals.ts';
import { everyForce, legionsIn } from '../common/forces.ts';
import { sideOf } from '../common/provinces.ts';
import { COUNTERS } from '../data/figures.ts';
import { factionsFor } from '../data/scenarios.ts';
import type { Board, Province } from '../model/board.ts';
import { seat, senatorId } from '../model/parts.ts';
import { findSenator, idsOf } from '../model/senators.ts';
import { session } from '../model/session.ts';
import { type State, stateSchema } from '../model/state.ts';

// What the rules could not play on from, though the schema lets it through. A stored table is resumed through this, so
// a state that is merely wrong, such as one with a card twice, must pass. That is for `brokenInvariant` to find.

function faultInSeats({ board, factions }: State): string | false {
  const seats = factionsFor(board.players);
  const agree = board.seats === seats && factions.length === seats && board.designs.length === seats;
  return !agree && 'its lists disagree about the number of factions';
}

/** Once Rome has collapsed, the rebel's end game takes the turn's place. */
function faultInSteps({ steps, outcome }: State): string | false {
  return !outcome && !steps.some(({ type }) => type === 'turn' || type === 'end-game') && 'no turn is under way';
}

/** Business under way may name a senator who has since died, but not one who never lived. */
function faultInBusiness({ board, steps, generations }: State): string | false {
  const hasLived = (id: string) => findSenator(board, id) || Object.hasOwn(generations, cardNamed(id));
  let fault: string | false = false;
  const check = (schema: unknown, leaf: unknown) => {
    if (schema === seat && Number(leaf) >= board.seats) fault ||= `there is no seat ${leaf}`;
    if (schema === senatorId && !hasLived(String(leaf))) fault ||= `there has been no senator ${quote(leaf)}`;
  };
  eachLeaf(stateSchema.shape.steps, steps, check);
  eachLeaf(session, board.senate, check);
  return fault;
}

function faultInSenators({ senators }: Board): string | false {
  if (!isDistinct(idsOf(senators))) return 'two senators share an id';
  const stranger = senators.find(({ id, statesman, family }) => cardNamed(id) !== (statesman ?? family));
  return !!stranger && `the senator ${quote(stranger.id)} is not named for his card`;
}

function faultInHolders(board: Board): string | false {
  const named = [
    ...board.commands.flatMap(({ commander, masterOfHorse }) => [commander, masterOfHorse]),
    ...board.concessions.map(({ holder }) => holder),
    ...board.provinces.map(({ governor }) => governor),
    ...board.allegiances.map(({ senator }) => senator),
    board.revolt?.primary,
    board.revolt?.lieutenant,
    board.consulForLife?.senator,
  ];
  const ghost = named.find((id) => typeof id === 'string' && !findSenator(board, id));
  return ghost !== undefined && `${quote(ghost)} is not in play, and still holds something`;
}

function isOverfull(province: Province): boolean {
  const { maxArmies, maxFleets } = sideOf(province);
  return province.militia.armies > maxArmies || province.militia.fleets > maxFleets;
}

function faultInForces(board: Board): string | false {
  const forces = [...everyForce(board), { ...board.pool, veterans: [] }];
  if (forces.some((force) => legionsIn(force) > COUNTERS || force.fleets > COUNTERS)) {
    return 'a force has more units than the game has';
  }
  const overfull = board.provinces.find(isOverfull);
  return !!overfull && `${overfull.id} has more provincial forces than it can raise`;
}

/** The part of `faultInState` that is quick enough to ask after every action. */
export function faultInBoard(board: Board): string | false {
  return faultInSenators(board) || faultInHolders(board) || faultInForces(board);
}

/** Why play could not go on from a saved state, or null. */
export function faultInState(state: State): string | null {
  return faultInSeats(state) || faultInBoard(state.board) || faultInSteps(state) || faultInBusiness(state) || null;
}

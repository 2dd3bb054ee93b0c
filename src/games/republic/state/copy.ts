import { copy } from '../../../kernel/json.ts';
import type { Session } from '../senate/session.ts';
import type { Board } from './board.ts';
import type { TableDesign } from './design.ts';
import type { Force } from './parts.ts';
import type { Senator } from './senator.ts';
import type { Step } from './state.ts';

/** Every view needs one, and a copy that knows the shape is several times faster than the general one. */
export function copyBoard(board: Board): Board {
  const twin = { ...board };
  twin.options = { ...board.options };
  twin.options.advanced = board.options.advanced.slice();
  twin.out = board.out.slice();
  twin.waiting = board.waiting.slice();
  twin.senators = board.senators.map(copySenator);
  twin.designs = board.designs.map((design) => design && copyDesign(design));
  twin.curia = board.curia.slice();
  twin.concessions = board.concessions.map((concession) => ({ ...concession }));
  twin.provinces = board.provinces.map((province) => ({ ...province, garrison: copyForce(province.garrison) }));
  twin.exGovernors = board.exGovernors.map((one) => ({ ...one }));
  twin.plunder = board.plunder.map((one) => ({ ...one }));
  twin.wars = board.wars.map((war) => ({ ...war, leaderless: copyForce(war.leaderless), spent: war.spent.slice() }));
  twin.leaders = board.leaders.map((leader) => ({ ...leader, hosts: leader.hosts.slice() }));
  twin.commands = board.commands.map((command) => ({ ...command, force: copyForce(command.force) }));
  twin.reserve = copyForce(board.reserve);
  twin.pool = { ...board.pool };
  twin.allegiances = board.allegiances.map((allegiance) => ({ ...allegiance }));
  twin.revolt = board.revolt && copy(board.revolt);
  twin.landBills = board.landBills.slice();
  twin.laws = board.laws.map((law) => ({ ...law }));
  twin.events = { ...board.events };
  twin.rhodes = board.rhodes && copy(board.rhodes);
  twin.bequests = board.bequests.map((bequest) => ({ ...bequest }));
  twin.consulForLife = board.consulForLife && copy(board.consulForLife);
  twin.senate = board.senate && copySession(board.senate);
  twin.discards = board.discards.slice();
  return twin;
}

export function copyForce({ legions, veterans, fleets }: Force): Force {
  return { legions, veterans: veterans.slice(), fleets };
}

export function copyDesign(design: TableDesign): TableDesign {
  return { ...design, abilities: design.abilities.map((chosen) => ({ ...chosen })) };
}

export function copyStep(step: Step): Step {
  if (step.type === 'turn' || step.type === 'senate') return { ...step };
  if (step.type !== 'vote') return copy(step);
  const twin = { ...step };
  twin.business = copy(step.business);
  twin.subjects = step.subjects.slice();
  twin.order = step.order.slice();
  twin.declared = step.declared.slice();
  twin.ballots = step.ballots.map((ballot) => ({ ...ballot }));
  twin.pending = step.pending.map((ballot) => ({ ...ballot }));
  return twin;
}

function copySenator(senator: Senator): Senator {
  const twin = { ...senator };
  twin.abilities = senator.abilities.length > 0 ? senator.abilities.map((ability) => ({ ...ability })) : [];
  return twin;
}

function copySession(session: Session): Session {
  const twin = { ...session };
  twin.gaveUpChair = session.gaveUpChair.slice();
  twin.rejected = session.rejected.slice();
  twin.done = session.done.slice();
  twin.trials = session.trials.map((trial) => ({ ...trial }));
  twin.attackers = session.attackers.slice();
  twin.attacked = session.attacked.slice();
  twin.fresh = { ...session.fresh };
  twin.scrapped = { ...session.scrapped };
  twin.garrisoned = session.garrisoned.map(copy);
  twin.reinforced = session.reinforced.slice();
  twin.willing = session.willing.slice();
  twin.claim = session.claim && { ...session.claim };
  twin.fining = session.fining && copy(session.fining);
  return twin;
}

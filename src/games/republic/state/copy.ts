import { copy } from '../../../kernel/json.ts';
import type { Session } from '../senate/session.ts';
import type { Ballot } from '../senate/steps.ts';
import type { Board, Command, Province, War } from './board.ts';
import type { Force } from './parts.ts';
import type { Senator } from './senator.ts';
import type { Step, StepOf } from './state.ts';

// Every view is a copy. A literal that names each field is several times faster than a spread or the general `copy`,
// and the compiler says when one is missing.

export function copyBoard(board: Board): Board {
  return {
    options: shared(board.options),
    turn: board.turn,
    era: board.era,
    phase: board.phase,
    seats: board.seats,
    out: board.out.slice(),
    waiting: board.waiting.slice(),
    lastHrao: board.lastHrao,
    treasury: board.treasury,
    arrears: board.arrears,
    unrest: board.unrest,
    senators: board.senators.map(copySenator),
    designs: board.designs.map((design) => design && shared(design)),
    curia: board.curia.slice(),
    concessions: board.concessions.map(({ id, holder, destroyed, corrupt }) => ({ id, holder, destroyed, corrupt })),
    provinces: board.provinces.map(copyProvince),
    exGovernors: board.exGovernors.map((one) => ({ ...one })),
    plunder: board.plunder.map((one) => ({ ...one })),
    wars: board.wars.map(copyWar),
    leaders: board.leaders.map(({ id, place, refuge, hosts, ally }) => ({
      id,
      place,
      refuge,
      hosts: hosts.slice(),
      ally,
    })),
    commands: board.commands.map(copyCommand),
    dispatches: board.dispatches,
    reserve: copyForce(board.reserve),
    pool: { legions: board.pool.legions, fleets: board.pool.fleets },
    allegiances: board.allegiances.map(({ legion, senator }) => ({ legion, senator })),
    revolt: board.revolt && copy(board.revolt),
    landBills: board.landBills.slice(),
    laws: board.laws.map(({ id, seat }) => ({ id, seat })),
    events: { ...board.events },
    noRecruitment: board.noRecruitment,
    rhodes: board.rhodes && copy(board.rhodes),
    bequests: board.bequests.map((bequest) => ({ ...bequest })),
    proscriber: board.proscriber,
    eraEnds: board.eraEnds,
    consulForLife: board.consulForLife && copy(board.consulForLife),
    senate: board.senate && copySession(board.senate),
    discards: board.discards.slice(),
  };
}

/** A part that never changes is frozen whole when it is made, and needs no copy. In a resumed match it has thawed. */
export function shared<Part extends object>(part: Part): Part {
  return Object.isFrozen(part) ? part : copy(part);
}

export function copyForce({ legions, veterans, fleets }: Force): Force {
  return { legions, veterans: veterans.slice(), fleets };
}

export function copyStep(step: Step): Step {
  if (step.type === 'turn') return { type: step.type, stage: step.stage };
  if (step.type === 'senate') return { type: step.type, stage: step.stage };
  return step.type === 'vote' ? copyVote(step) : copy(step);
}

function copyVote(vote: StepOf<'vote'>): StepOf<'vote'> {
  return {
    type: vote.type,
    stage: vote.stage,
    number: vote.number,
    business: copy(vote.business),
    mover: vote.mover,
    subjects: vote.subjects.slice(),
    immune: vote.immune,
    caller: vote.caller,
    order: vote.order.slice(),
    called: vote.called,
    declared: vote.declared.slice(),
    ballots: vote.ballots.map(copyBallot),
    pending: vote.pending.map(copyBallot),
    appeal: vote.appeal,
    vetoed: vote.vetoed,
  };
}

function copyBallot({ senator, seat, stance, votes, bought }: Ballot): Ballot {
  return { senator, seat, stance, votes, bought };
}

function copySenator(senator: Senator): Senator {
  return {
    id: senator.id,
    number: senator.number,
    family: senator.family,
    statesman: senator.statesman,
    seat: senator.seat,
    military: senator.military,
    oratory: senator.oratory,
    loyalty: senator.loyalty,
    influence: senator.influence,
    popularity: senator.popularity,
    knights: senator.knights,
    talents: senator.talents,
    office: senator.office,
    place: senator.place,
    captor: senator.captor,
    leader: senator.leader,
    priorConsul: senator.priorConsul,
    corrupt: senator.corrupt,
    major: senator.major,
    rebel: senator.rebel,
    openBodyguard: senator.openBodyguard,
    abilities: senator.abilities.map(({ id, amount, target, uses }) => ({ id, amount, target, uses })),
  };
}

function copyProvince({ id, developed, governor, term, byLegate, garrison, trouble }: Province): Province {
  return { id, developed, governor, term, byLegate, garrison: copyForce(garrison), trouble };
}

function copyCommand({ commander, masterOfHorse, target, force, sent, recalled }: Command): Command {
  return { commander, masterOfHorse, target, force: copyForce(force), sent, recalled };
}

function copyWar(war: War): War {
  return {
    id: war.id,
    status: war.status,
    unprosecuted: war.unprosecuted,
    navalVictory: war.navalVictory,
    revolt: war.revolt,
    leaderless: copyForce(war.leaderless),
    spent: war.spent.slice(),
    foughtOnLand: war.foughtOnLand,
    foughtAtSea: war.foughtAtSea,
    abandoned: war.abandoned,
  };
}

function copySession(session: Session): Session {
  return {
    agenda: session.agenda,
    gaveUpChair: session.gaveUpChair.slice(),
    rejected: session.rejected.slice(),
    failures: session.failures,
    done: session.done.slice(),
    trials: session.trials.map((trial) => ({ ...trial })),
    attackers: session.attackers.slice(),
    attacked: session.attacked.slice(),
    fresh: { ...session.fresh },
    scrapped: { ...session.scrapped },
    garrisoned: session.garrisoned.map(copy),
    reinforced: session.reinforced.slice(),
    willing: session.willing.slice(),
    claim: session.claim && { ...session.claim },
    fining: session.fining && copy(session.fining),
  };
}

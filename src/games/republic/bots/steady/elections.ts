import { at, highest } from '../../../../kernel/lists.ts';
import { militaryOf } from '../../common/wars/armies.ts';
import { nextBattle } from '../../common/wars/strength.ts';
import { INFLUENCE_TO_STAND, OFFICE_INFLUENCE } from '../../data/figures.ts';
import type { Board } from '../../model/board.ts';
import type { Business } from '../../model/business.ts';
import { enclosing } from '../../model/scene.ts';
import type { Office, Senator } from '../../model/senator.ts';
import { findSenator, freeForOffice, getSenator, inRome } from '../../model/senators.ts';
import { consulCandidates } from '../../phases/senate/business/consuls.ts';
import { censorCandidates } from '../../phases/senate/business/election.ts';
import { isSuitedTo, knowsEnemy } from '../aptitudes.ts';
import { senatorsOffered } from '../fields.ts';
import type { Policy } from '../policy.ts';
import { bestFirst, bestOf, ranked } from '../ranking.ts';
import { isDangerous, isFeared, standingsOf } from './rivals.ts';
import { isInPeril, pressingWars } from './rome.ts';

// Whom to put up for office. Each list has the best for the proposer first.

/** The scale of these scores: what an office is worth in one's own hands. */
const OWN_OFFICE = 5;
/** What each point of Influence, his and his faction's, counts against a rival's candidate. */
const ENVY = 0.1;
const DANGER = 20;
/** What a point of Military is worth in a consul. */
const GENERALSHIP = { peace: 0.5, war: 2, peril: 4 } as const;
/** What a point of Popularity is worth in the man who may give the next speech, for each point of Unrest. */
const CALMING = 0.1;
/** In points of Military: abilities that suit a post, and freedom from an enemy's Disaster and Standoff numbers. */
const APTITUDE = 0.5;
const KNOWN_ENEMY = 2;
/** A Dictator named by the other consul is accepted if he is no further than this below the best. */
const NEARLY_AS_ABLE = 1;

/** How much a faction would like each senator to have an office, his talents apart. */
export function favourOf(board: Board, seat: number, office: Office): (senator: Senator) => number {
  const { influence } = standingsOf(board);
  const peril = isInPeril(board);
  return (senator) => {
    if (senator.seat === seat) return OWN_OFFICE + ENVY * senator.influence;
    return (
      -ENVY * (senator.influence + (influence[senator.seat ?? seat] ?? 0)) -
      (isFeared(board, senator, office, peril) ? DANGER : 0)
    );
  };
}

export function needOfGenerals(board: Board): number {
  if (isInPeril(board)) return GENERALSHIP.peril;
  return pressingWars(board).length > 0 ? GENERALSHIP.war : GENERALSHIP.peace;
}

/** His Military, and more if his abilities tell in the wars at hand. */
export function generalshipOf(board: Board, senator: Senator): number {
  if (!isSuitedTo(senator, 'command')) return senator.military;
  const edges = pressingWars(board).map(
    (war) =>
      militaryOf(board, { senator, role: 'commander' }, nextBattle(board, war)).value +
      (knowsEnemy(board, senator, 'commander', war) ? KNOWN_ENEMY : APTITUDE),
  );
  return Math.max(senator.military, ...edges);
}

export function* consularSlates(board: Board, seat: number): Generator<Business> {
  const favour = favourOf(board, seat, 'rome-consul');
  const need = needOfGenerals(board);
  const candidates = consulCandidates(board).map((id) => {
    const senator = getSenator(board, id);
    const { popularity } = senator;
    const military = generalshipOf(board, senator);
    return { id, military, merit: favour(senator) + (need / 2) * military + CALMING * board.unrest * popularity };
  });
  const pairs = [];
  for (let place = 0; place < candidates.length; place++) {
    const a = at(candidates, place);
    // The better general is the likelier to fight, so his Military counts twice.
    for (const b of candidates.slice(place + 1))
      pairs.push({ a, b, value: a.merit + b.merit + (need / 2) * Math.max(a.military, b.military) });
  }
  for (const { a, b } of bestFirst(pairs)) yield { kind: 'consuls', nominees: [a.id, b.id] };
}

export function censorNominations(board: Board, seat: number): Business[] {
  const favour = favourOf(board, seat, 'censor');
  return ranked(censorCandidates(board), (id) => favour(getSenator(board, id))).map((nominee) => ({
    kind: 'censor',
    nominee,
  }));
}

/** The same for every faction, so that two consuls agree without a word. */
function ablestDictator(board: Board): Senator | undefined {
  const peril = isInPeril(board);
  const safe = freeForOffice(board).filter((one) => !isFeared(board, one, 'dictator', peril));
  return bestOf(
    highest(safe, ({ military }) => military),
    ({ influence }) => -influence,
  );
}

/** One war is work for the consuls, unless it is a terrible one. */
function needsDictator(board: Board): boolean {
  return pressingWars(board).length > 1 || isInPeril(board);
}

export function dictatorNominations(board: Board): Business[] {
  const nominee = needsDictator(board) ? ablestDictator(board) : undefined;
  return nominee ? [{ kind: 'dictator', nominee: nominee.id }] : [];
}

export const chooseDictator: Policy<'name-dictator'> = ({ view, board, seat }) => {
  const ablest = ablestDictator(board);
  const named = findSenator(board, enclosing(view, 'name-dictator').wishes[0]?.senator);
  if (!ablest) return null;
  const acceptable =
    named &&
    named.military >= ablest.military - NEARLY_AS_ABLE &&
    (named.seat === seat || !isDangerous(board, named, OFFICE_INFLUENCE.dictator));
  if (acceptable) return { senator: named.id };
  return needsDictator(board) ? { senator: ablest.id } : null;
};

export const chooseMasterOfHorse: Policy<'name-master-of-horse'> = ({ board, seat, fields }) => {
  const favour = favourOf(board, seat, 'master-of-horse');
  const skill = (senator: Senator) =>
    militaryOf(board, { senator, role: 'master-of-horse' }, 'land').value +
    (board.wars.some((war) => knowsEnemy(board, senator, 'master-of-horse', war)) ? KNOWN_ENEMY : 0);
  const best = bestOf(senatorsOffered(board, fields, 'senator'), (one) => favour(one) + GENERALSHIP.peril * skill(one));
  return best ? { senator: best.id } : null;
};

/** The Field Consul marches first, so with a war in sight the lesser general stays in Rome. */
export const chooseRomeConsul: Policy<'name-rome-consul'> = ({ board, fields }) => {
  const [lesser, equal] = highest(senatorsOffered(board, fields, 'senator'), (one) => -generalshipOf(board, one));
  return lesser && !equal && board.wars.length > 0 ? { senator: lesser.id } : null;
};

export function bidsForLife(board: Board, seat: number): Business[] {
  const eligible = board.senators.filter(
    (one) => one.seat === seat && one.influence >= INFLUENCE_TO_STAND && inRome(one),
  );
  return ranked(eligible, ({ influence }) => influence).map(({ id }) => ({ kind: 'consul-for-life', nominee: id }));
}

import { at, countOf, highest } from '../../../../kernel/lists.ts';
import { canHoldConcession } from '../../common/concessions.ts';
import { grantsOf } from '../../common/powers.ts';
import { CONCESSIONS } from '../../data/cards/concessions.ts';
import type { ConcessionId } from '../../data/cards/ids.ts';
import { reckon } from '../../effects/ask.ts';
import type { Board } from '../../model/board.ts';
import type { Business, BusinessOf } from '../../model/business.ts';
import { rivalsOf } from '../../model/factions.ts';
import { total } from '../../model/modifiers.ts';
import type { SenatorId } from '../../model/parts.ts';
import type { Aligned, Office, Senator } from '../../model/senator.ts';
import { getSenator, present, presentOf, tallyOf, votesOf } from '../../model/senators.ts';
import { appealModifiers, judgeAppeal } from '../../phases/senate/appeal.ts';
import { vacancies } from '../../phases/senate/business/governors.ts';
import { groundsAgainst } from '../../phases/senate/business/prosecution.ts';
import { sessionOf } from '../../phases/senate/sitting.ts';
import { isSuitedTo } from '../aptitudes.ts';
import { offered, senatorsOffered } from '../fields.ts';
import type { Policy } from '../policy.ts';
import { bestOf, ranked } from '../ranking.ts';
import { marginFor } from './majority.ts';
import { likelyPlea } from './modules/advocates.ts';
import { hasTimeFor } from './proposals.ts';
import { concessionsHeld, isDangerous, isLooming, mostFearedOf, standingsOf, worthOf } from './rivals.ts';

// Provinces, concessions and prosecutions: the means of rewarding friends and hindering rivals.

/** Rome's good generals are wanted at home. */
const GENERAL_AT_HOME = 3;
/** What sending the strongest rival's best man abroad is worth. */
const EXILE = 40;
/** What it is worth to post a senator of one's own whose abilities are a governor's. */
const VOCATION = 20;
/** What counts against each further senator from one faction, whose absence would hand the Senate to another. */
const IMBALANCE = 20;
/** What each of a rival faction's votes adds to the case for sending one of its senators away. */
const THINNING = 0.5;
/** The votes that a popular defendant can expect from an appeal are allowed for, and this many more. */
const SAFE_VERDICT = 3;
/** A defendant this popular may turn the mob on his accusers. */
const BELOVED = 3;
const AVERAGE_APPEAL = 7;
/** In Influence, what each concession that a faction has counts against its getting another. */
const CONCESSION_HELD = 8;
const SPEAKERS: readonly (Office | null)[] = ['dictator', 'rome-consul'];

/** Every vacancy in one motion, and then each candidate for the first of them. */
export function postings(board: Board, seat: number): Business[] {
  const open = vacancies(board);
  const [first] = open;
  if (!first) return [];
  const feared = mostFearedOf(board);
  const fitness = (id: SenatorId) => {
    const senator = getSenator(board, id);
    if (senator.seat === null) return 0;
    const threatens = senator.seat === feared ? isLooming(board, senator) : isDangerous(board, senator);
    if (senator.seat === seat && isSuitedTo(senator, 'province')) return VOCATION;
    if (senator.seat === seat) return -GENERAL_AT_HOME * senator.military - worthOf(senator);
    const thinning = THINNING * tallyOf(board, senator.seat) - GENERAL_AT_HOME * senator.military;
    if (senator.seat === feared) return EXILE / 2 + votesOf(senator) + senator.talents + (threatens ? EXILE : 0);
    return thinning + (threatens ? EXILE : -worthOf(senator));
  };
  const items: BusinessOf<'governors'>['items'] = [];
  for (const { province, candidates } of open) {
    const free = candidates.filter((id) => !items.some(({ nominee }) => nominee === id));
    const sent = items.map((item) => getSenator(board, item.nominee).seat);
    const nominee = bestOf(free, (id) => {
      const faction = getSenator(board, id).seat;
      return fitness(id) - (faction === null ? 0 : IMBALANCE * countOf(sent, (one) => one === faction));
    });
    if (nominee) items.push({ province, nominee });
  }
  const singly = ranked(first.candidates, fitness).map((nominee) => [{ province: first.province, nominee }]);
  const bundles = items.length > 1 && sessionOf(board).failures === 0 ? [items, ...singly] : singly;
  return bundles.map((bundle) => ({ kind: 'governors', items: bundle }));
}

/**
 * The richest for the proposer and the rest for those who have least, or else all of them for those. While the sitting
 * is short they go one at a time, so that no objection loses them all.
 */
export function* concessionGrants(board: Board, seat: number, open: readonly ConcessionId[]): Generator<Business> {
  const { influence } = standingsOf(board);
  const feared = mostFearedOf(board);
  const richestFirst = ranked(open, (id) => CONCESSIONS[id].income);
  const moved = hasTimeFor(board, open.length) ? richestFirst.slice(0, 1) : richestFirst;
  const others = ranked(
    rivalsOf(board, seat).filter((rival) => rival !== feared),
    (rival) => -at(influence, rival) - CONCESSION_HELD * concessionsHeld(board, rival),
  );
  for (const factions of [[seat, ...others], others]) {
    const holders: Senator[] = [];
    for (const faction of factions) {
      const holder = holders.length < moved.length && concessionaire(board, presentOf(board, faction));
      if (holder) holders.push(holder);
    }
    if (holders.length === 0) continue;
    const items = moved.map((concession, place) => ({ concession, nominee: at(holders, place % holders.length).id }));
    yield { kind: 'concessions', items };
  }
}

/** Whoever earns most from one, and then whoever is hardest to convict or to lure away. */
export function concessionaire(board: Board, senators: readonly Senator[]): Senator | undefined {
  const able = senators.filter((senator) => canHoldConcession(board, senator));
  const earners = highest(able, (senator) => reckon(board, 'concession-income', senator, 1).value);
  return bestOf(earners, ({ loyalty, influence }) => loyalty + influence);
}

/** The charges that should stick, against the greatest rivals first. */
export function* charges(board: Board, seat: number): Generator<Business> {
  const { failures, trials } = sessionOf(board);
  // One charge that fails may have met a Tribune. A second shows the mood of the house.
  if (failures > 1) return;
  const bench = present(board).filter(({ office }) => office !== 'censor');
  // A faction with a free Tribune would veto the charge at no cost, and the Censor has only two.
  const isShielded = (one: Aligned) => one.popularity >= BELOVED || grantsOf(board, one.seat, 'tribune').length > 0;
  const suspects = bench.filter((one) => one.seat !== seat && isWorthTrying(board, one));
  for (const accused of ranked(suspects, ({ influence }) => influence)) {
    const ground = groundsAgainst(board, accused)[0];
    if (!ground || (isShielded(accused) && !isDangerous(board, accused))) continue;
    const major = ground === 'office' && trials.length === 0 && isDangerous(board, accused);
    for (const prosecutor of counselOn(bench, seat)) {
      if (prosecutor.seat === accused.seat) continue;
      const trial: BusinessOf<'prosecution'> = {
        kind: 'prosecution',
        accused: accused.id,
        prosecutor: prosecutor.id,
        major,
        ground,
      };
      const margin = marginFor(board, trial, seat);
      const sympathy = judgeAppeal(AVERAGE_APPEAL + Math.min(BELOVED, total(appealModifiers(board, trial)))).votes;
      if (margin > Math.max(0, sympathy) + likelyPlea(board, trial) + SAFE_VERDICT) yield trial;
    }
  }
}

/** Its own greatest man, and then the humblest of each other faction, as a brief for him buys its votes. */
function* counselOn(bench: readonly Aligned[], seat: number): Generator<Aligned> {
  const own = bestOf(
    bench.filter((one) => one.seat === seat),
    ({ influence }) => influence,
  );
  if (own) yield own;
  const briefed = [seat];
  for (const senator of ranked(bench, ({ influence }) => -influence)) {
    if (briefed.includes(senator.seat)) continue;
    briefed.push(senator.seat);
    yield senator;
  }
}

/** Whoever may have to face the people next is left his Popularity, unless he is a danger. */
function isWorthTrying(board: Board, accused: Senator): boolean {
  return accused.influence > 0 && (!SPEAKERS.includes(accused.office) || isLooming(board, accused));
}

/** At the start of a later era, the least useful senator goes out, and for the shortest term. */
export const placeGovernor: Policy<'place-governor'> = ({ board, fields }) => {
  const senator = bestOf(senatorsOffered(board, fields, 'senator'), (one) =>
    isSuitedTo(one, 'province') ? VOCATION : -worthOf(one) - GENERAL_AT_HOME * one.military,
  );
  return senator ? { province: at(offered(fields, 'province'), 0), senator: senator.id, term: 1 } : null;
};

export const pickSenator: Policy<'pick-senator'> = ({ board, fields }) => {
  const senator = bestOf(senatorsOffered(board, fields, 'senator'), (one) => worthOf(one));
  return senator ? { senator: senator.id } : null;
};

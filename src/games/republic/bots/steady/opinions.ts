import { at, countOf, sum } from '../../../../kernel/lists.ts';
import { getProvince } from '../../common/provinces.ts';
import { strongholdOf } from '../../common/revolt.ts';
import { armyOf } from '../../common/wars/armies.ts';
import { battleAt } from '../../common/wars/battle.ts';
import { findCommand } from '../../common/wars/commands.ts';
import { battleOdds } from '../../common/wars/results.ts';
import { activeWars, findWar, getWar } from '../../common/wars/series.ts';
import { nextBattle, printedStrength } from '../../common/wars/strength.ts';
import type { BattleKind, BattleResult } from '../../data/battles.ts';
import { SAFE_TREASURY } from '../../data/cards/events.ts';
import { LAND_BILLS, type LandBillType } from '../../data/cards/land-bills.ts';
import { FATAL_WARS } from '../../data/endings.ts';
import { INFLUENCE_TO_STAND, OFFICE_INFLUENCE, UPKEEP } from '../../data/figures.ts';
import type { Board, Command, War } from '../../model/board.ts';
import type { Business, BusinessKind, BusinessOf } from '../../model/business.ts';
import { playing } from '../../model/factions.ts';
import type { SenatorId } from '../../model/parts.ts';
import type { Aligned, Office, Senator } from '../../model/senator.ts';
import { findSenator, freeForOffice, getAligned, getSenator } from '../../model/senators.ts';
import { levyOf } from '../../modules/disbandment/draft.ts';
import { consulCandidates } from '../../phases/senate/business/consuls.ts';
import { censorCandidates } from '../../phases/senate/business/election.ts';
import { unitCost } from '../../phases/senate/business/levies.ts';
import { rehearse } from '../../phases/senate/business/troops.ts';
import { sessionOf } from '../../phases/senate/sitting.ts';
import { isSuitedTo } from '../aptitudes.ts';
import { onLaw } from './laws.ts';
import type { Judgement, Opinion } from './motives.ts';
import { aye, nay } from './motives.ts';
import {
  concessionsHeld,
  isDangerous,
  isFeared,
  isLooming,
  isRebel,
  leadsArmies,
  mostFearedOf,
  standingsOf,
  worthOf,
  wouldRule,
} from './rivals.ts';
import { isInPeril, outlook, pressingWars } from './rome.ts';

// How a sensible faction votes. It goes by public facts alone, so a proposer can count heads beforehand.

/** After this many failed motions, almost anybody will do for a post that must be filled. */
const WEARY_AFTER = 3;
/** In a time of peril, consuls this far below the best general to be had are not good enough. */
const GENERALSHIP_GAP = 3;
/** A faction minds losing a senator of this worth to a province. */
const MISSED_WORTH = 24;
/** No more than this chance of defeat is asked of an army, unless Rome is in peril. */
export const RECKLESS = 0.2;
/** An army with this chance of victory is left to get on with it. */
const PROMISING = 0.6;
/** How far the outlook may fall below nothing for a levy, when spoils or losses are sure to mend it. */
const WAR_CREDIT = 60;

const everyone =
  (judgement: Judgement): Opinion =>
  () =>
    judgement;

const onSaving = (needed: boolean) => everyone(needed ? aye('thrift') : nay('solvent'));

const JUDGES: { readonly [Kind in BusinessKind]: (board: Board, business: BusinessOf<Kind>) => Opinion } = {
  consuls: (board, { nominees }) => onElection(board, nominees, 'rome-consul'),
  dictator: (board, { nominee }) => onElection(board, [nominee], 'dictator'),
  censor: (board, { nominee }) => onElection(board, nominee === null ? [] : [nominee], 'censor'),
  'consul-for-life'(board, { nominee }) {
    const senator = getSenator(board, nominee);
    return (seat) => (senator.seat === seat ? aye('ours', senator) : nay('no-tyrant', senator));
  },
  prosecution: onProsecution,
  pontifex: (board, { nominee }) => onElection(board, nominee === null ? [] : [nominee], 'pontifex'),
  depose(board, { pontifex }) {
    const senator = getSenator(board, pontifex);
    const ahead = senator.seat === standingsOf(board).frontRunner;
    return (seat) => {
      if (seat === senator.seat) return nay('ours', senator);
      if (isLooming(board, senator)) return aye('feared', senator);
      return ahead ? aye('too-far-ahead', senator) : nay('harmless', senator);
    };
  },
  draft: (board, draft) => onLevy(board, levyOf(draft)),
  law: onLaw,
  'special-prosecution'(board, { accused }) {
    const senator = getSenator(board, accused);
    return (seat) => (senator.seat === seat ? nay('ours', senator) : aye('murderers', senator));
  },
  governors: onGovernors,
  concessions: onConcessions,
  'land-bill'(board, { bill }) {
    if (isWorthALandBill(board, bill)) return everyone(aye('calms-people'));
    return everyone(nay(board.unrest < LAND_BILLS[bill].unrest ? 'people-calm' : 'unaffordable'));
  },
  repeal: (board) => onSaving(outlook(board) < 0),
  raise: onLevy,
  scrap: (board) => onSaving(outlook(board) < (pressingWars(board).length > 0 ? 0 : SAFE_TREASURY)),
  troops: onTroops,
  'refuse-rhodes': (board) => onSaving(outlook(board) < 0),
};

export function opinionOn(board: Board, business: Business): Opinion {
  return (JUDGES[business.kind] as (board: Board, business: Business) => Opinion)(board, business);
}

function onElection(board: Board, ids: readonly SenatorId[], office: Office): Opinion {
  const nominees = ids.map((id) => getSenator(board, id));
  const gain = OFFICE_INFLUENCE[office];
  const weary = sessionOf(board).failures >= WEARY_AFTER;
  const unavoidable = weary || (office === 'censor' && isHumblestCensor(board, nominees));
  const peril = leadsArmies(office) && isInPeril(board);
  const feared = nominees.filter(
    (one) => wouldRule(board, one, gain) || (!unavoidable && isFeared(board, one, office, peril)),
  );
  let outsiders: Judgement | undefined;
  return (seat) => {
    const threat = feared.find((one) => one.seat !== seat);
    if (threat) return nay('feared', threat);
    const own = nominees.find((one) => one.seat === seat);
    if (own) return aye('ours', own);
    outsiders ??= (!unavoidable && objectionTo(board, nominees, office, peril)) || aye(weary ? 'weary' : 'fair-choice');
    return outsiders;
  };
}

/** Few can be Censor, and the least of them cannot be bettered. */
function isHumblestCensor(board: Board, [nominee]: readonly Senator[]): boolean {
  return censorCandidates(board).every((id) => getSenator(board, id).influence >= (nominee?.influence ?? 0));
}

/** What a faction that has no candidate holds against them, if anything. */
function objectionTo(board: Board, nominees: readonly Senator[], office: Office, peril: boolean): Judgement | null {
  if (nominees.length > 1 && nominees[0]?.seat === nominees[1]?.seat) return nay('one-faction');
  if (peril) {
    const farBetter = Math.max(...nominees.map(({ military }) => military)) + GENERALSHIP_GAP;
    if (!board.senators.some(({ military }) => military >= farBetter)) return null;
    const eligible =
      office === 'dictator' ? freeForOffice(board) : consulCandidates(board).map((id) => getSenator(board, id));
    const general = eligible.find((one) => one.military >= farBetter && !isFeared(board, one, office, peril));
    return general ? nay('better-general', general) : null;
  }
  const { frontRunner } = standingsOf(board);
  const favoured = nominees.find(({ seat }) => seat === frontRunner);
  return favoured ? nay('too-far-ahead', favoured) : null;
}

/** A faction convicts those who are ahead of it or of the field, and takes a life only to stop a tyrant. */
function onProsecution(board: Board, { accused, prosecutor, major }: BusinessOf<'prosecution'>): Opinion {
  const senator = getAligned(board, accused);
  const counsel = getSenator(board, prosecutor);
  const { influence } = standingsOf(board);
  const theirs = at(influence, senator.seat);
  const average = sum(influence) / playing(board).length;
  const dangerous = isDangerous(board, senator);
  const looming = isLooming(board, senator);
  const forfeits = board.concessions.some(({ holder }) => holder === accused);
  const held = (seat: number) => concessionsHeld(board, seat);
  return (seat) => {
    if (seat === senator.seat) return nay('ours', senator);
    if (dangerous) return aye('feared', senator);
    if (major) return nay('no-blood', senator);
    if (looming) return aye('feared', senator);
    if (seat === counsel.seat) return aye('our-brief', counsel);
    if (forfeits && held(seat) < held(senator.seat)) return aye('forfeit', senator);
    if (theirs > Math.min(at(influence, seat), average)) return aye('too-far-ahead', senator);
    const rising = senator.influence + OFFICE_INFLUENCE['rome-consul'] >= INFLUENCE_TO_STAND;
    return rising ? aye('rising', senator) : nay('harmless', senator);
  };
}

export function wouldBeMissed(senator: Senator): boolean {
  return worthOf(senator) >= MISSED_WORTH && !isSuitedTo(senator, 'province');
}

function onGovernors(board: Board, { items }: BusinessOf<'governors'>): Opinion {
  const recalled = items
    .map(({ province }) => findSenator(board, getProvince(board, province).governor))
    .filter((one) => one !== undefined);
  const unleashed = recalled.filter((one) => isLooming(board, one));
  const exiles = items.map(({ nominee }) => getSenator(board, nominee)).filter(wouldBeMissed);
  const weary = sessionOf(board).failures >= WEARY_AFTER;
  return (seat) => {
    const threat = unleashed.find((one) => one.seat !== seat);
    if (threat) return nay('stay-abroad', threat);
    const born = recalled.find((one) => one.seat === seat && isSuitedTo(one, 'province'));
    if (born) return nay('good-governor', born);
    const missed = exiles.find((one) => one.seat === seat);
    if (!missed) return aye('not-ours-to-go');
    return weary ? aye('weary') : nay('needed-at-home', missed);
  };
}

function onConcessions(board: Board, { items }: BusinessOf<'concessions'>): Opinion {
  const takers = items.map(({ nominee }) => getAligned(board, nominee));
  const shareOf = (seat: number) => countOf(takers, (one) => one.seat === seat);
  const feared = mostFearedOf(board);
  const enriched = takers.find(({ seat }) => seat === feared);
  let outsiders: Judgement | undefined;
  return (seat) => {
    if (enriched && seat !== feared) return nay('too-far-ahead', enriched);
    if (shareOf(seat) > 0) return aye('our-share');
    outsiders ??= onShares(board, takers, shareOf);
    return outsiders;
  };
}

/** What a faction that gets nothing thinks of them. */
function onShares(board: Board, takers: readonly Aligned[], shareOf: (seat: number) => number): Judgement {
  const { frontRunner } = standingsOf(board);
  const fairShare = Math.ceil(board.concessions.length / playing(board).length);
  const greedy = takers.find(
    ({ seat }) => seat === frontRunner || concessionsHeld(board, seat) + shareOf(seat) > fairShare + 1,
  );
  return greedy ? nay('greedy', greedy) : aye('fair-shares');
}

export function isWorthALandBill(board: Board, bill: LandBillType): boolean {
  return board.unrest >= LAND_BILLS[bill].unrest && outlook(board) >= LAND_BILLS[bill].cost;
}

function onLevy(board: Board, { legions, fleets }: BusinessOf<'raise'>): Opinion {
  const left = outlook(board) - (legions + fleets) * (unitCost(board) + UPKEEP);
  const affordable = left >= 0 || (left >= -WAR_CREDIT && isInPeril(board));
  const loyal = affordable ? aye('affordable') : nay('unaffordable');
  return (seat) => (isRebel(board, seat) ? nay('with-rebel') : loyal);
}

export function oddsFor(board: Board, command: Command): Record<BattleResult, number> | null {
  const war = findWar(board, command.target);
  return war ? battleOdds(battleAt(board, armyOf(board, command), war)) : null;
}

/** Whether winning this war would make him Consul for Life. */
export function wouldRuleByVictory(board: Board, senator: Senator, war: War): boolean {
  const glory = (kind: BattleKind) => Math.ceil(printedStrength(board, war, kind) / 2);
  return wouldRule(board, senator, glory('land') + (nextBattle(board, war) === 'sea' ? glory('sea') : 0));
}

function onTroops(board: Board, { items }: BusinessOf<'troops'>): Opinion {
  const { after } = rehearse(board, items);
  if (board.revolt) return onCivilWar(board, after);
  const atWar = ({ commands }: Board) => commands.filter(({ target }) => findWar(board, target));
  const peril = isInPeril(board);
  const named = items.map((item) =>
    'commander' in item ? item.commander : item.move === 'withdraw' && item.proconsul,
  );
  const sent = atWar(after).filter(({ commander }) => named.includes(commander));
  const doomed = peril ? undefined : sent.find((command) => (oddsFor(after, command)?.defeat ?? 0) > RECKLESS);
  if (doomed) return everyone(nay('reckless', getSenator(board, doomed.commander)));
  const promising =
    items.every(({ move }) => move === 'recall') &&
    atWar(board).find((one) => !findCommand(after, one.commander) && (oddsFor(board, one)?.victory ?? 0) >= PROMISING);
  if (promising) return everyone(nay('winning-war', getSenator(board, promising.commander)));
  if (peril && activeWars(board).length > atWar(board).length && items.every(({ move }) => move === 'garrison'))
    return everyone(nay('wars-first'));
  const lastHope = activeWars(board).length >= FATAL_WARS;
  const rulers = (lastHope ? [] : sent)
    .filter(({ commander, target }) => wouldRuleByVictory(board, getSenator(board, commander), getWar(board, target)))
    .map(({ commander }) => getSenator(board, commander));
  return (seat) => {
    const rival = rulers.find((ruler) => ruler.seat !== seat);
    return rival ? nay('victory-crowns', rival) : aye('sound-plan');
  };
}

/** The rebel wins if nobody meets his march. One who stays at home is a war until he is beaten there. */
function onCivilWar(board: Board, after: Board): Opinion {
  const front = strongholdOf(board)?.id ?? 'civil-war';
  const isOpposed = ({ commands }: Board) => commands.some(({ target }) => target === front);
  const loyal = isOpposed(after) || !isOpposed(board);
  return (seat) =>
    isRebel(board, seat)
      ? { inFavour: !isOpposed(after), motive: 'with-rebel' }
      : { inFavour: loyal, motive: isOpposed(after) || isOpposed(board) ? 'meets-rebel' : 'sound-plan' };
}

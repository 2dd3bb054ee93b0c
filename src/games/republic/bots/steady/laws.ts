import { highest, sumOf } from '../../../../kernel/lists.ts';
import { SPONSORS_INFLUENCE } from '../../data/advanced-rules.ts';
import type { LawId } from '../../data/cards/ids.ts';
import type { Answers } from '../../model/actions.ts';
import type { Board } from '../../model/board.ts';
import { playing } from '../../model/factions.ts';
import { findSenator, senatorsOf } from '../../model/senators.ts';
import type { Bill } from '../../model/session.ts';
import { fieldsUnder, offered } from '../fields.ts';
import type { Policy, Situation } from '../policy.ts';
import type { Opinion } from './motives.ts';
import { aye, nay } from './motives.ts';
import { isDangerous } from './rivals.ts';
import { isInPeril, pressingWars } from './rome.ts';

// What each law is to a faction.

/** The Unrest at which the Julian Law is worth its price. */
const JULIAN_UNREST = 6;

const hasMostKnights = (board: Board, seat: number) =>
  highest(playing(board), (one) => sumOf(senatorsOf(board, one), ({ knights }) => knights)).includes(seat);
const governs = (board: Board, seat: number) =>
  board.provinces.some(({ governor }) => findSenator(board, governor)?.seat === seat);
const isAtWar = (board: Board) => pressingWars(board).length > 0;

/** Whether it would like a law that somebody else has played, and so pays for. */
const GAINS: Readonly<Record<LawId, (board: Board, seat: number, repeal: boolean) => boolean>> = {
  'calpurnian-law': (board, seat) => !governs(board, seat),
  'acilian-law': hasMostKnights,
  'servilian-law': (board, seat, repeal) => repeal && !hasMostKnights(board, seat),
  'military-reforms': (board, seat) => !senatorsOf(board, seat).some((one) => isDangerous(board, one)),
  'tradition-erodes': isInPeril,
  'gabinian-law': isAtWar,
  'manilian-law': isAtWar,
  'vatinian-law': governs,
  'julian-law': () => true,
  'plautian-papirian-law': () => true,
};

/** Whether it would play the card, which is no use to it in its hand. */
export function isWorthPlaying(board: Board, seat: number, law: LawId): boolean {
  if (law === 'julian-law') return board.unrest >= JULIAN_UNREST;
  return law !== 'military-reforms' || GAINS[law](board, seat, false);
}

/** The first that is worth playing and would come into force. */
export function lawToPlay(
  { board, seat, fields }: Situation<Answers['play-law']>,
  wouldStand: (law: LawId) => boolean,
): Answers['play-law'] | null {
  const law = offered(fields, 'law').find((one) => isWorthPlaying(board, seat, one) && wouldStand(one));
  if (!law) return null;
  return fieldsUnder(fields, 'law', law).length > 0 ? { law, repeal: false } : { law };
}

export const enactLaw: Policy<'play-law'> = (situation) => lawToPlay(situation, () => true);

/** A faction backs a law that serves it or honours its own man, but makes no rival dangerous for either. */
export function onLaw(board: Board, bill: Bill): Opinion {
  const sponsors = (['sponsor', 'cosponsor'] as const).flatMap((part) => {
    const senator = findSenator(board, bill[part]);
    return senator ? { senator, feared: isDangerous(board, senator, SPONSORS_INFLUENCE[part]) } : [];
  });
  return (seat) => {
    if (seat === bill.seat) return aye('our-motion');
    const threat = sponsors.find(({ senator, feared }) => feared && senator.seat !== seat);
    if (threat) return nay('feared', threat.senator);
    const honoured = bill.law !== 'military-reforms' && sponsors.find(({ senator }) => senator.seat === seat);
    if (honoured) return aye('ours', honoured.senator);
    return GAINS[bill.law](board, seat, bill.repeal) ? aye('law-serves') : nay('law-idle');
  };
}

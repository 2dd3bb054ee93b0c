import { at, isAmong, sumOf } from '../../../../kernel/lists.ts';
import { CONCESSIONS } from '../../data/cards/concessions.ts';
import { CONCESSION_IDS } from '../../data/cards/ids.ts';
import { OFFICE_INFLUENCE } from '../../data/figures.ts';
import type { Board } from '../../model/board.ts';
import { playing } from '../../model/factions.ts';
import type { Spoil } from '../../model/modules/neutrals.ts';
import { enclosing } from '../../model/scene.ts';
import type { Senator } from '../../model/senator.ts';
import { findSenator, tallyOf, votesOf } from '../../model/senators.ts';
import {
  billOnOffer,
  boundToSponsor,
  candidatesOf,
  prizeOf,
  SPOILS_OFFICES,
} from '../../modules/neutrals/senate/prizes.ts';
import { nextToPick } from '../../modules/neutrals/senate/tribunes.ts';
import { bestOf, fieldsUnder, offered, type Policy, ranked, senatorsOffered } from '../policy.ts';
import { favourOf, generalshipOf, needOfGenerals } from './elections.ts';
import { isWorthALandBill } from './opinions.ts';
import { isDangerous, isLooming } from './rivals.ts';

// A Player's share of the spoils, among Neutrals. Scores are on the scale of `favourOf`, and a pass is worth 0.

/** An office that he leaves will be filled by a chart, which takes no account of talent. */
const CHOOSING = 4;
/** The Military of the general whom a chart would pick. */
const ORDINARY_GENERAL = 2;
/** What it is worth to spare the State a Land Bill, by a Rome Consul who is popular enough. */
const NO_FORCED_BILL = 3;
const CONCESSION = { any: 1, perTalent: 0.5 } as const;
/** A governorship sends a rival away with his votes. */
const EXILE = { perVote: 0.3, looming: 8 } as const;
const LAND_BILL = 2;

function scoreOf(board: Board, seat: number, item: Spoil, senator: Senator): number {
  const own = senator.seat === seat;
  if (isAmong(SPOILS_OFFICES, item)) {
    const commands = item === 'field-consul' || (item === 'rome-consul' && board.wars.length > 1);
    const skill = commands ? needOfGenerals(board) * (generalshipOf(board, senator) - ORDINARY_GENERAL) : 0;
    const calms = item === 'rome-consul' && board.unrest > 0 && senator.popularity >= board.unrest;
    const weight = item === 'field-consul' ? 1 : 0.5;
    return CHOOSING + favourOf(board, seat, item)(senator) + weight * skill + (calms ? NO_FORCED_BILL : 0);
  }
  if (isAmong(CONCESSION_IDS, item)) return own ? CONCESSION.any + CONCESSION.perTalent * CONCESSIONS[item].income : -1;
  if (prizeOf(item) === 'land-bill') return boundToSponsor(board) || wantsBill(board) ? LAND_BILL : -1;
  return own ? -1 : EXILE.perVote * votesOf(senator) + (isLooming(board, senator) ? EXILE.looming : 0);
}

function wantsBill(board: Board): boolean {
  const bill = billOnOffer(board);
  return bill !== undefined && isWorthALandBill(board, bill);
}

export const pickSpoil: Policy<'pick-spoil'> = ({ board, seat, fields }) => {
  const picks = offered<Spoil | null>(fields, 'item').flatMap((item) =>
    item === null
      ? []
      : senatorsOffered(board, fieldsUnder(fields, 'item', item), 'senator').map((senator) => ({
          item,
          senator: senator.id,
          score: scoreOf(board, seat, item, senator),
        })),
  );
  const best = bestOf(picks, ({ score }) => score);
  return best && best.score > 0 ? { item: best.item, senator: best.senator } : null;
};

/** A Tribune stops a bill that Rome cannot afford, or an office that is dangerous in his hands or could be its own. */
export const obstructPick: Policy<'obstruct'> = ({ view, board, seat, fields }) => {
  const aims = offered(fields, 'aim');
  const against = (aim: 'pick' | 'bill') => ({ aim, with: at(offered(fieldsUnder(fields, 'aim', aim), 'with'), 0) });
  if (aims.includes('bill') && !wantsBill(board)) return against('bill');
  const { pick } = enclosing(view, 'spoils');
  const item = pick?.item;
  const taker = findSenator(board, pick?.senator);
  if (!aims.includes('pick') || !pick || !taker || taker.seat === seat || !isAmong(SPOILS_OFFICES, item)) return null;
  const isNext = nextToPick(board, pick.seat)[0] === seat;
  const covets = isNext && candidatesOf(view, item, seat).some((one) => one.seat === seat);
  return covets || isDangerous(board, taker, OFFICE_INFLUENCE[item]) ? against('pick') : null;
};

/** The fewest partners to share with, which means the largest. */
export const formCoalition: Policy<'form-coalition'> = ({ board, seat, fields }) => {
  const votes = (seats: readonly number[]) => sumOf(seats, (one) => tallyOf(board, one));
  const partners: number[] = [];
  for (const partner of ranked(offered<number>(fields, 'partners'), (one) => tallyOf(board, one))) {
    if (2 * votes([seat, ...partners]) <= votes(playing(board))) partners.push(partner);
  }
  return { partners };
};

import { branches, choice } from '../../../../../kernel/decision.ts';
import { isAmong } from '../../../../../kernel/lists.ts';
import { moveConcession } from '../../../common/concessions.ts';
import { takeOffice } from '../../../common/fortunes.ts';
import { CONCESSION_IDS, PROVINCE_IDS } from '../../../data/cards/ids.ts';
import type { Play } from '../../../engine/play.ts';
import type { Procedure } from '../../../engine/procedure.ts';
import { ask, openWindow } from '../../../engine/procedure.ts';
import type { Board } from '../../../model/board.ts';
import type { Cause } from '../../../model/causes.ts';
import type { Spoil, SpoilsPick } from '../../../model/modules/neutrals.ts';
import { tell } from '../../../model/scene.ts';
import type { Aligned, Senator } from '../../../model/senator.ts';
import { findSenator, idsOf, isAligned, present } from '../../../model/senators.ts';
import type { StepOf } from '../../../model/state.ts';
import { governors } from '../../../phases/senate/business/governors.ts';
import { landBill } from '../../../phases/senate/business/land-bills.ts';
import { repopulateIfNeeded } from '../../../phases/senate/repopulate.ts';
import { markDone } from '../../../phases/senate/sitting.ts';
import { follow, leastInfluence, neutralsOf, pickSenator } from '../faction.ts';
import {
  billOnOffer,
  boundToSponsor,
  candidatesOf,
  eligibleFor,
  postsOpen,
  prizeOf,
  SPOILS_OFFICES,
  spoilsLeft,
} from './prizes.ts';
import { couldObstruct, isBillAtRisk, nextToPick, obstructByChart } from './tribunes.ts';

type Spoils = StepOf<'spoils'>;

/** It takes effect at once. */
function award(play: Play, step: Spoils, item: Spoil, senator: Senator): void {
  const { board } = play;
  const bill = billOnOffer(board);
  if (isAmong(SPOILS_OFFICES, item)) {
    markDone(board, item);
    takeOffice(play, senator, item);
  } else if (isAmong(PROVINCE_IDS, item)) {
    governors.pass(play, { kind: 'governors', items: [{ province: item, nominee: senator.id }] });
  } else if (isAmong(CONCESSION_IDS, item)) {
    moveConcession(play, item, senator, 'spoils-of-office');
  } else if (item === 'sponsor') {
    step.sponsor = senator.id;
  } else if (bill && step.sponsor !== null) {
    markDone(board, 'land-bill');
    landBill.pass(play, { kind: 'land-bill', bill, sponsor: step.sponsor, cosponsor: senator.id });
    step.sponsor = null;
  }
}

/** For what the rules give out without a pick, and so out of any Tribune's reach. */
function impose(
  play: Play,
  step: Spoils,
  item: Spoil,
  senator: Aligned,
  line: 'left-over' | 'mandatory-bill' | 'last-cosponsor',
): void {
  follow(play, senator.seat, line);
  tell(play, { type: 'spoil-picked', seat: senator.seat, item, senator: senator.id });
  award(play, step, item, senator);
  step.passes = 0;
}

function sinkBill(play: Play, step: Spoils, cause: Cause): void {
  markDone(play.board, 'optional-bill');
  step.sponsor = null;
  tell(play, { type: 'land-bill-failed', cause });
}

/** After a whole round of passes, one thing that cannot stay open is given out. Says whether there was one [4.05.418]. */
function breakImpasse(play: Play, step: Spoils): boolean {
  const { board, state } = play;
  const [post] = postsOpen(state);
  if (post) {
    const rules = ({ seat }: Aligned) => Number(neutralsOf(board).coalition.includes(seat));
    const senator = pickSenator(play, eligibleFor(state, post, null), rules, leastInfluence);
    if (senator) impose(play, step, post, senator, 'left-over');
    return true;
  }
  const sponsor = boundToSponsor(board) && findSenator(board, step.sponsor);
  const others = sponsor ? present(board).filter((one) => one !== sponsor) : [];
  const senator = pickSenator(
    play,
    others,
    ({ seat }) => Number(seat === sponsor?.seat),
    ({ popularity }) => -popularity,
  );
  if (senator) impose(play, step, 'cosponsor', senator, 'last-cosponsor');
  return senator !== undefined;
}

function moveOn(board: Board, step: Spoils): 'turn' {
  Object.assign(step, { seat: nextToPick(board, step.seat)[0] ?? step.seat, pick: null, tribune: null, vetoed: false });
  return 'turn';
}

/** What a Tribune that has stood does to the pick. Says whether the pick is void. */
function yieldToTribune(play: Play, step: Spoils, pick: SpoilsPick): boolean {
  const { tribune } = step;
  Object.assign(step, { tribune: null, vetoed: false });
  if (tribune?.aim === 'bill') {
    sinkBill(play, step, 'tribune');
    if (pick.item === null || prizeOf(pick.item) !== 'land-bill') return false;
  }
  tell(play, { type: 'pick-cancelled', ...pick });
  const cosponsor = findSenator(play.board, tribune?.senator);
  if (cosponsor && isAligned(cosponsor)) {
    tell(play, { type: 'spoil-picked', seat: cosponsor.seat, item: 'cosponsor', senator: cosponsor.id });
    award(play, step, 'cosponsor', cosponsor);
  }
  return true;
}

/** The coalition's factions take one item each, in order of rank, round after round [4.05.4]. */
export const shareSpoils: Procedure<'spoils'> = {
  recheck(play, step) {
    if (repopulateIfNeeded(play)) return 'again';
    if (step.sponsor !== null && !findSenator(play.board, step.sponsor)) sinkBill(play, step, 'death');
    if (step.vetoed && step.pick && yieldToTribune(play, step, step.pick)) {
      step.passes = 0;
      return moveOn(play.board, step);
    }
    return 'again';
  },
  stages: {
    turn(play, step) {
      const { board } = play;
      const members = nextToPick(board, step.seat);
      const bound = boundToSponsor(board);
      // Only he can sponsor it, whoever came forward before he took office.
      if (bound && step.sponsor !== bound.id) step.sponsor = null;
      const head = step.sponsor === null && bound;
      if (head && (head.seat === step.seat || !members.includes(head.seat))) {
        impose(play, step, 'sponsor', head, 'mandatory-bill');
        return head.seat === step.seat ? moveOn(board, step) : 'again';
      }
      if (step.passes >= members.length && !head) return breakImpasse(play, step) ? 'again' : 'done';
      return members.includes(step.seat) ? 'pick' : moveOn(board, step);
    },
    pick: ask('pick-spoil', {
      window: { kind: () => 'spoils' },
      who: ({ board }, { seat }) => (board.out.includes(seat) ? null : seat),
      form(state, _, seat) {
        const options = spoilsLeft(state).flatMap((item) => {
          const senators = idsOf(candidatesOf(state, item, seat));
          return senators.length > 0 ? { value: item, fields: [choice('senator', senators)] } : [];
        });
        return { fields: [branches('item', [...options, { value: null }])], fallback: { item: null } };
      },
      answer(play, step, seat, answer) {
        step.pick = { seat, item: answer.item, senator: answer.item === null ? null : answer.senator };
        tell(play, { type: 'spoil-picked', ...step.pick });
      },
    }),
    'neutral-tribune': (play, step) => (obstructByChart(play, step) ? 'again' : 'next'),
    'player-tribunes': openWindow('spoils', (state) => ({ stop: 'answer', seats: couldObstruct(state) })),
    settle(play, step) {
      const { board, state } = play;
      const { seat = step.seat, item = null, senator: id } = step.pick ?? {};
      if (item !== null) {
        // A death since it was announced may have spoilt it.
        const senator =
          spoilsLeft(state).includes(item) && candidatesOf(state, item, seat).find((one) => one.id === id);
        if (senator) award(play, step, item, senator);
        step.passes = 0;
        return moveOn(board, step);
      }
      step.passes++;
      // [4.05.417]
      if (isBillAtRisk(state)) sinkBill(play, step, 'pass');
      return postsOpen(state).length > 0 || boundToSponsor(board) ? moveOn(board, step) : 'done';
    },
  },
};

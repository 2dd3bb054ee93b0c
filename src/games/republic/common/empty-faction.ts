import { choice } from '../../../kernel/decision.ts';
import { remove } from '../../../kernel/lists.ts';
import type { FamilyId } from '../data/cards/ids.ts';
import type { Play } from '../engine/play.ts';
import { schedule } from '../engine/play.ts';
import { ask, type Procedure } from '../engine/procedure.ts';
import type { Board } from '../model/board.ts';
import type { Cause } from '../model/causes.ts';
import { playersIn, secretsOf } from '../model/factions.ts';
import { hraoOrder } from '../model/hrao.ts';
import { tell } from '../model/scene.ts';
import { nameLeader, seatFamily, statesmanOf, takeFromCuria } from './arrivals.ts';
import { endGame } from './ending.ts';
import { discard } from './hands.ts';

function isNewlyEmpty(board: Board, seat: number): boolean {
  return !board.out.includes(seat) && !board.waiting.includes(seat) && !board.senators.some((one) => one.seat === seat);
}

/** What follows when these factions have lost a senator [1.05.4]. */
export function lookAfterFactions(play: Play, seats: readonly number[], punished: boolean): void {
  const emptied = seats.filter((seat) => isNewlyEmpty(play.board, seat));
  if (emptied.length === 0) return;
  for (const seat of hraoOrder(play.board).filter((one) => emptied.includes(one))) {
    if (punished) eliminate(play, seat, 'assassination');
    else schedule(play, { type: 'empty-faction', stage: 'choose', seat });
  }
}

/** Families that have just reached the Curia go to the factions that wait for one, longest waiting first. */
export function serveWaiting(play: Play, arrivals: readonly FamilyId[]): void {
  const { board } = play;
  for (const family of arrivals) {
    const [seat] = board.waiting;
    if (seat === undefined || statesmanOf(board, family)) continue;
    remove(board.curia, family);
    nameLeader(play, seat, seatFamily(play, family, seat, 'empty-faction'));
  }
}

function eliminate(play: Play, seat: number, cause: Cause): void {
  const { board } = play;
  const secrets = secretsOf(play.state, seat);
  discard(play, seat, secrets.hand);
  secrets.treasury = 0;
  remove(board.waiting, seat);
  board.out.push(seat);
  if (board.senate?.claim?.seat === seat) board.senate.claim = null;
  tell(play, { type: 'faction-out', seat, cause });
  if (playersIn(board).length === 0) endGame(play, 'no-factions');
}

export const emptyFaction: Procedure<'empty-faction'> = {
  stages: {
    choose: ask('carry-on', {
      sealed: true,
      personal: true,
      who: ({ board }, { seat }) => (isNewlyEmpty(board, seat) ? seat : null),
      form: () => ({ fields: [choice('quit', [false, true])], fallback: { quit: false } }),
      answer(play, _, seat, { quit }) {
        if (quit) return eliminate(play, seat, 'quit');
        const senator = takeFromCuria(play, seat, 'empty-faction');
        if (senator) return nameLeader(play, seat, senator);
        play.board.waiting.push(seat);
        tell(play, { type: 'faction-waits', seat });
      },
    }),
  },
};

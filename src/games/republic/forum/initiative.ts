import { choice } from '../../../kernel/decision.ts';
import { nameLeader } from '../basics/arrivals.ts';
import { getSenator, idsOf, leaderOf, senatorsOf } from '../basics/senators.ts';
import { enclosing, type Play, schedule, tell } from '../flow/play.ts';
import { ask, type Procedure } from '../flow/procedure.ts';
import { rollForInitiative } from './draw.ts';
import { sponsorGames } from './games.ts';
import { knightAction } from './knights.ts';
import { choosePersuasion } from './persuading.ts';

export function beginInitiative(play: Play, seat: number): void {
  tell(play, { type: 'initiative-began', seat, number: enclosing(play.state, 'forum').initiative });
  schedule(play, { type: 'initiative', stage: 'draw', seat });
}

/** [1.07.2] */
export const initiative: Procedure<'initiative'> = {
  recheck: ({ board }, { seat }) => (board.out.includes(seat) ? 'done' : 'next'),
  stages: {
    draw: (play, { seat }) => rollForInitiative(play, seat),
    persuade: choosePersuasion,
    knights: knightAction,
    games: sponsorGames,

    // [1.07.7]
    leader: ask('name-leader', {
      who: (_, { seat }) => seat,
      form({ board }, _, seat) {
        const senators = idsOf(senatorsOf(board, seat));
        const leader = leaderOf(board, seat)?.id;
        return {
          fields: [choice('senator', leader ? senators : [null, ...senators])],
          fallback: { senator: leader ?? senators[0] ?? null },
        };
      },
      answer(play, _, seat, { senator }) {
        if (senator) nameLeader(play, seat, getSenator(play.board, senator));
      },
    }),
  },
};

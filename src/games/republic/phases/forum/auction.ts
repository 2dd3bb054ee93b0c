import { branches, number, type Option } from '../../../../kernel/decision.ts';
import { pay } from '../../common/money.ts';
import { ask, type Procedure } from '../../engine/procedure.ts';
import type { Board } from '../../model/board.ts';
import { secretsOf } from '../../model/factions.ts';
import { hraoSeat } from '../../model/hrao.ts';
import { tell } from '../../model/scene.ts';
import { findSenator, presentOf } from '../../model/senators.ts';
import { beginInitiative } from './initiative.ts';

const bidders = (board: Board, seat: number, bid: number) =>
  presentOf(board, seat).filter(({ talents }) => talents > bid);

/** Once round the table, for an initiative that no player is owed [1.07.22]. */
export const auction: Procedure<'auction'> = {
  stages: {
    bid: ask('bid', {
      who: (_, { queue }) => queue[0],
      unasked: (state, { bid }, seat) =>
        secretsOf(state, seat).stops.includes('auction') && bidders(state.board, seat, bid).length > 0
          ? null
          : { senator: null },
      form({ board }, { bid }, seat) {
        const options = bidders(board, seat, bid).map(
          ({ id, talents }): Option => ({ value: id, fields: [number('talents', bid + 1, talents)] }),
        );
        return { fields: [branches('senator', [{ value: null }, ...options])], fallback: { senator: null } };
      },
      answer(play, step, seat, answer) {
        if (answer.senator !== null) Object.assign(step, { bid: answer.talents, bidder: answer.senator });
        tell(play, {
          type: 'bid',
          seat,
          senator: answer.senator,
          talents: answer.senator === null ? 0 : answer.talents,
        });
        step.queue.shift();
        return 'again';
      },
    }),

    award(play, { bid, bidder }) {
      const winner = findSenator(play.board, bidder);
      if (winner) pay(play, winner, 'bank', bid, 'auction');
      beginInitiative(play, winner?.seat ?? hraoSeat(play.board));
    },
  },
};

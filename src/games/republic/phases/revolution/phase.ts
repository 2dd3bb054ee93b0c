import { filled } from '../../../../kernel/decision.ts';
import { crownWinner } from '../../common/ending.ts';
import { cardsField, cardsIn, discard, seatsWithCards } from '../../common/hands.ts';
import { wakeDormantWars } from '../../common/wars/activation.ts';
import { HAND_LIMIT } from '../../data/figures.ts';
import { may, reckon } from '../../effects/ask.ts';
import { consult, schedule, trigger } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { ask } from '../../engine/procedure.ts';
import { clockwiseFrom, secretsOf } from '../../model/factions.ts';
import { highestRanking, hraoOrder, hraoSeat } from '../../model/hrao.ts';
import { senatorsOf } from '../../model/senators.ts';
import type { State } from '../../model/state.ts';
import { fetchBequests } from '../forum/bequests.ts';
import { traders } from './trading.ts';

function overTheLimit(state: State, seat: number): number {
  const { hand } = secretsOf(state, seat);
  return hand.length - reckon(state.board, 'hand-limit', null, HAND_LIMIT, { seat, hand }).value;
}

/** [1.11] */
export const revolution: Procedure<'revolution'> = {
  stages: {
    open(play) {
      const senators = hraoOrder(play.board).flatMap((seat) => senatorsOf(play.board, seat));
      trigger(play, 'revolution-opens', senators);
      trigger(play, 'trading-opens', []);
    },
    trade(play) {
      consult(play, seatsWithCards(play.state));
      schedule(play, { type: 'trading', stage: 'trade', undone: traders(play) });
    },
    play: (play) => schedule(play, { type: 'play-cards', stage: 'play', queue: hraoOrder(play.board) }),
    list({ board }, step) {
      step.queue = hraoOrder(board);
    },
    discard: ask('discard', {
      who: (state, { queue }) => queue.find((seat) => overTheLimit(state, seat) > 0),
      form(state, _, seat) {
        const { hand } = secretsOf(state, seat);
        const excess = overTheLimit(state, seat);
        // Those that he cannot choose to give up go last, and only as many as must.
        const free = hand.filter((card) => may(state.board, 'discard', null, { seat, card }));
        const field =
          free.length > 0
            ? cardsField(free, Math.min(excess, free.length))
            : { ...cardsField(hand, excess), max: excess };
        return { fields: [field], fallback: { cards: filled(field.shares, field.min) } };
      },
      answer(play, _, seat, { cards }) {
        discard(play, seat, cardsIn(cards));
        return 'again';
      },
    }),
    declare(play) {
      const { board } = play;
      fetchBequests(board);
      const queue = clockwiseFrom(board, highestRanking(board, () => true)?.seat ?? hraoSeat(board));
      schedule(play, {
        type: 'declarations',
        stage: 'choose',
        queue,
        declarer: null,
        claim: 0,
        named: [],
        refused: [],
        homebound: board.commands.filter(({ homebound }) => homebound).map(({ commander }) => commander),
      });
    },
    end(play) {
      wakeDormantWars(play);
      crownWinner(play);
    },
  },
};

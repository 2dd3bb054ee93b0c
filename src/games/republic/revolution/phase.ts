import { filled } from '../../../kernel/decision.ts';
import { clockwiseFrom, secretsOf } from '../basics/factions.ts';
import { cardsField, cardsIn, discard, seatsWithCards } from '../basics/hands.ts';
import { highestRanking, hraoOrder, hraoSeat } from '../basics/hrao.ts';
import { senatorsOf } from '../basics/senators.ts';
import { consult, schedule } from '../flow/play.ts';
import type { Procedure } from '../flow/procedure.ts';
import { ask } from '../flow/procedure.ts';
import { fetchBequests } from '../forum/bequests.ts';
import { may, reckon, trigger } from '../hooks/ask.ts';
import type { State } from '../state/state.ts';
import { crownWinner } from '../victory/scoring.ts';
import { wakeDormantWars } from '../wars/activation.ts';
import { traders } from './trading.ts';

export const HAND_LIMIT = 5;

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
      schedule(play, { type: 'trading', stage: 'trade', undone: traders(play.state) });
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

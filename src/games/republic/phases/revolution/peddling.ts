import { branches, choice } from '../../../../kernel/decision.ts';
import { moveRandomCard, playCard, seatsWithCards } from '../../common/hands.ts';
import { canPlay, spend } from '../../common/powers.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { act, ask, SENATE_WINDOWS } from '../../engine/procedure.ts';
import { rivalsOf } from '../../model/factions.ts';
import { findSenator } from '../../model/senators.ts';
import type { State } from '../../model/state.ts';

function rivalsWithCards(state: State, seat: number): number[] {
  return seatsWithCards(state).filter((other) => other !== seat);
}

export const influencePeddling = act('peddle', {
  windows: ['any', ...SENATE_WINDOWS],
  form(state, seat) {
    if (state.board.phase === 'revolution' || !canPlay(state, seat, 'influence-peddling')) return null;
    const rivals = rivalsWithCards(state, seat);
    const [from] = rivals;
    return from === undefined ? null : { fields: [choice('from', rivals)], fallback: { from } };
  },
  take(play, seat, { from }) {
    playCard(play, seat, 'influence-peddling');
    moveRandomCard(play, from, seat, 'influence-peddling');
  },
});

export const peddle: Procedure<'peddle'> = {
  stages: {
    pick: ask('take-card', {
      who: ({ board }, { senator }) => findSenator(board, senator)?.seat,
      form: (state, _, seat) => ({
        fields: [choice('from', [null, ...rivalsWithCards(state, seat)])],
        fallback: { from: null },
      }),
      answer(play, { senator, ability }, seat, { from }) {
        if (from === null) return;
        spend(play, seat, `${senator}/${ability}`);
        moveRandomCard(play, from, seat, ability);
      },
    }),
  },
};

export const transfer: Procedure<'transfer'> = {
  stages: {
    pick: ask('transfer-card', {
      who: ({ board }, { senator }) => findSenator(board, senator)?.seat,
      form(state, _, seat) {
        const rivals = rivalsOf(state.board, seat);
        const sources = (rivals.length > 1 ? rivalsWithCards(state, seat) : []).map((from) => {
          const others = rivals.filter((to) => to !== from);
          return { value: from, fields: [choice('to', others)] };
        });
        return { fields: [branches('from', [{ value: null }, ...sources])], fallback: { from: null } };
      },
      answer(play, { senator, ability }, seat, answer) {
        if (answer.from === null) return;
        spend(play, seat, `${senator}/${ability}`);
        moveRandomCard(play, answer.from, answer.to, ability);
      },
    }),
  },
};

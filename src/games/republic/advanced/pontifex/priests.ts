import { branches, choice } from '../../../../kernel/decision.ts';
import type { Answers } from '../../actions.ts';
import { playing, secretsOf } from '../../basics/factions.ts';
import { findSenator, getSenator, idsOf, present } from '../../basics/senators.ts';
import type { Play } from '../../flow/play.ts';
import type { Form, Procedure } from '../../flow/procedure.ts';
import { act, ask } from '../../flow/procedure.ts';
import { markDone } from '../../senate/sitting.ts';
import type { Board } from '../../state/board.ts';
import type { SenatorId } from '../../state/parts.ts';
import { ordain } from './hooks.ts';
import { pontifexFor } from './office.ts';

function laity(board: Board): SenatorId[] {
  return idsOf(present(board).filter(({ priest, office }) => !priest && office !== 'pontifex'));
}

function priestForm(board: Board): Form<'name-priest'> {
  const fields = [choice('instead', [null, ...idsOf(board.senators.filter(({ priest }) => priest))])];
  return {
    fields: [branches('senator', [{ value: null }, ...laity(board).map((value) => ({ value, fields }))])],
    fallback: { senator: null },
  };
}

function appointPriest(play: Play, answer: Answers['name-priest']): void {
  if (answer.senator === null) return;
  const former = findSenator(play.board, answer.instead);
  markDone(play.board, 'priest');
  if (former) ordain(play, former, false, 'pontifex');
  ordain(play, getSenator(play.board, answer.senator), true, 'pontifex');
}

/** Once a phase, while the floor is empty [2.01.3, 2.01.31]. */
export const namePriest = act('name-priest', {
  windows: ['idle'],
  form: ({ board }, seat) => (pontifexFor(board, seat, 'priest') && laity(board).length > 0 ? priestForm(board) : null),
  take: (play, _, answer) => appointPriest(play, answer),
});

/** The floor is empty only for moments, so he is asked once, as other business begins. */
export const offerPriest: Procedure<'offer-priest'> = {
  stages: {
    name: ask('name-priest', {
      personal: true,
      who: (state) =>
        playing(state.board).find(
          (seat) => pontifexFor(state.board, seat, 'priest') && secretsOf(state, seat).stops.includes('priest'),
        ),
      form: ({ board }) => priestForm(board),
      answer: (play, _step, _seat, answer) => appointPriest(play, answer),
    }),
  },
};

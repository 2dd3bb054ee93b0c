import type { Option } from '../../../../kernel/decision.ts';
import { branches, choice } from '../../../../kernel/decision.ts';
import type { Play } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { act, ask } from '../../engine/procedure.ts';
import type { Answers } from '../../model/actions.ts';
import type { Board } from '../../model/board.ts';
import { playing, secretsOf } from '../../model/factions.ts';
import type { SenatorId } from '../../model/parts.ts';
import { findSenator, getSenator, idsOf, present } from '../../model/senators.ts';
import { markDone } from '../../phases/senate/sitting.ts';
import { ordain } from './hooks.ts';
import { pontifexFor } from './office.ts';

function laity(board: Board): SenatorId[] {
  return idsOf(present(board).filter(({ priest, office }) => !priest && office !== 'pontifex'));
}

function priestOptions(board: Board): Option[] {
  const fields = [choice('instead', [null, ...idsOf(board.senators.filter(({ priest }) => priest))])];
  return laity(board).map((value) => ({ value, fields }));
}

function appointPriest(play: Play, answer: Answers['name-priest']): void {
  if (answer.senator === null) return;
  const former = findSenator(play.board, answer.instead);
  markDone(play.board, 'priest');
  if (former) ordain(play, former, false, 'pontifex');
  ordain(play, getSenator(play.board, answer.senator), true, 'pontifex');
}

/**
 * Once a phase, while the floor is empty [2.01.3, 2.01.31]. He must name somebody: an act that does nothing could
 * reopen its window for ever.
 */
export const namePriest = act('name-priest', {
  windows: ['idle'],
  form({ board }, seat) {
    const [senator] = pontifexFor(board, seat, 'priest') ? laity(board) : [];
    if (!senator) return null;
    return { fields: [branches('senator', priestOptions(board))], fallback: { senator, instead: null } };
  },
  take: (play, _, answer) => appointPriest(play, answer),
});

/** The floor is empty only for moments, so he is asked once, as other business begins. */
export const offerPriest: Procedure<'offer-priest'> = {
  stages: {
    name: ask('name-priest', {
      personal: true,
      who: ({ board }) => playing(board).find((seat) => pontifexFor(board, seat, 'priest')),
      unasked: (state, _, seat) =>
        secretsOf(state, seat).stops.includes('priest') && laity(state.board).length > 0 ? null : { senator: null },
      form: ({ board }) => ({
        fields: [branches('senator', [{ value: null }, ...priestOptions(board)])],
        fallback: { senator: null },
      }),
      answer: (play, _step, _seat, answer) => appointPriest(play, answer),
    }),
  },
};

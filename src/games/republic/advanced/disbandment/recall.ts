import type { Option } from '../../../../kernel/decision.ts';
import { branches, number } from '../../../../kernel/decision.ts';
import { at, times } from '../../../../kernel/lists.ts';
import type { Answers } from '../../actions.ts';
import { secretsOf } from '../../basics/factions.ts';
import { makeVeteran } from '../../basics/forces.ts';
import { faultInSharing, pay } from '../../basics/money.ts';
import { findSenator, getAligned, getSenator, idsOf } from '../../basics/senators.ts';
import { isControlled } from '../../flow/control.ts';
import type { Play } from '../../flow/play.ts';
import type { Form, Procedure } from '../../flow/procedure.ts';
import { act, alwaysAsked, ask } from '../../flow/procedure.ts';
import type { View } from '../../flow/view.ts';
import { possibleCommanders } from '../../senate/business/movements.ts';
import { hasReached } from '../../senate/sitting.ts';
import type { Board } from '../../state/board.ts';
import type { Aligned } from '../../state/senator.ts';
import type { State } from '../../state/state.ts';
import { settle } from './disband.ts';

/** The price of a disbanded legion to its patron, whatever the shortage of men. */
export const RECALL_COST = 10;

function patrons(board: Board): Aligned[] {
  return possibleCommanders(board).filter(({ disbanded, seat }) => disbanded > 0 && !isControlled(board, seat));
}

function recallOptions(state: State, senators: readonly Aligned[]): Option[] {
  return senators.flatMap(({ id, seat, talents, disbanded }) => {
    const most = Math.min(disbanded, Math.floor((talents + secretsOf(state, seat).treasury) / RECALL_COST));
    const fields = [number('legions', 1, most), number('own', 0, Math.min(talents, most * RECALL_COST))];
    return most > 0 ? { value: id, fields } : [];
  });
}

function recallForm(options: readonly Option[]): Form<'recall-disbanded'> {
  return { fields: [branches('senator', [{ value: null }, ...options])], fallback: { senator: null } };
}

export function faultInRecall(view: View, answer: Answers['recall-disbanded']): string | null {
  return answer.senator === null ? null : faultInSharing(view, answer.legions * RECALL_COST, answer.own);
}

function recall(play: Play, seat: number, answer: Answers['recall-disbanded']): void {
  if (answer.senator === null) return;
  const { board } = play;
  const senator = getSenator(board, answer.senator);
  pay(play, senator, 'bank', answer.own, 'recall-disbanded');
  pay(play, seat, 'bank', answer.legions * RECALL_COST - answer.own, 'recall-disbanded');
  settle(play, senator, -answer.legions, 'recall-disbanded');
  board.reserve.legions += answer.legions;
  times(answer.legions, () => makeVeteran(play, board.reserve, senator.id));
}

/** A Consul or Dictator needs no vote for it [2.04.3]. */
export const recallDisbanded = act('recall-disbanded', {
  windows: ['idle'],
  form(state, seat) {
    const { board } = state;
    if (!board.senators.some(({ disbanded }) => disbanded > 0) || !hasReached(board, 'other')) return null;
    const options = recallOptions(
      state,
      patrons(board).filter((patron) => patron.seat === seat),
    );
    return options.length > 0 ? recallForm(options) : null;
  },
  take: recall,
});

/** The floor is empty only for moments, so each patron is asked once, as other business begins. */
export const offerRecall: Procedure<'offer-recall'> = {
  stages: {
    list({ board }, step) {
      step.senators = idsOf(patrons(board));
    },
    recall: ask('recall-disbanded', {
      personal: true,
      unasked: alwaysAsked,
      who: ({ board }, { senators }) => findSenator(board, senators[0])?.seat,
      form: (state, { senators }) => recallForm(recallOptions(state, [getAligned(state.board, at(senators, 0))])),
      answer(play, { senators }, seat, answer) {
        senators.shift();
        recall(play, seat, answer);
        return 'again';
      },
    }),
  },
};

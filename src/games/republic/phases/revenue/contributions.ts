import { allocation } from '../../../../kernel/decision.ts';
import { changeInfluence } from '../../common/fortunes.ts';
import { pay } from '../../common/money.ts';
import { GIFTS } from '../../data/figures.ts';
import type { Play } from '../../engine/play.ts';
import { trigger } from '../../engine/play.ts';
import { ask, type Procedure } from '../../engine/procedure.ts';
import type { Board } from '../../model/board.ts';
import { secretsOf } from '../../model/factions.ts';
import { total } from '../../model/modifiers.ts';
import type { Senator } from '../../model/senator.ts';
import { isLoyalAndFree, senatorsOf } from '../../model/senators.ts';
import type { StepOf } from '../../model/state.ts';
import { debitsOf } from './debits.ts';

export function influenceFor(gift: number): number {
  return GIFTS.find(({ talents }) => gift >= talents)?.influence ?? 0;
}

export function giveToState(play: Play, senator: Senator, gift: number): void {
  pay(play, senator, 'state', gift, 'contribution');
  changeInfluence(play, senator, influenceFor(gift), 'contribution');
}

function donors(board: Board, { givers }: StepOf<'contributions'>, seat: number): Senator[] {
  return senatorsOf(board, seat).filter((one) => one.talents > 0 && isLoyalAndFree(one) && !givers.includes(one.id));
}

/** Round the table, until every faction in turn has given nothing. */
export const contributions: Procedure<'contributions'> = {
  stages: {
    give: ask('contribute', {
      who: (_, { order, passes }) => (passes < order.length ? order[0] : null),
      unasked(state, step, seat) {
        const { board } = state;
        // His stops are read last, since an action that turns on them cannot be undone.
        const wanted = () =>
          total(debitsOf(board)) > board.treasury || secretsOf(state, seat).stops.includes('contributions');
        return donors(board, step, seat).length > 0 && wanted() ? null : { talents: {} };
      },
      form: ({ board }, step, seat) => ({
        fields: [
          allocation(
            'talents',
            donors(board, step, seat).map(({ id, talents }) => ({ to: id, max: talents })),
          ),
        ],
        fallback: { talents: {} },
      }),
      answer(play, step, seat, { talents }) {
        step.passes++;
        for (const senator of donors(play.board, step, seat)) {
          const gift = talents[senator.id] ?? 0;
          if (gift === 0) continue;
          giveToState(play, senator, gift);
          step.largest = Math.max(step.largest, gift);
          step.givers.push(senator.id);
          step.passes = 0;
        }
        step.order = [...step.order.slice(1), seat];
        return 'again';
      },
    }),
    close: (play, { largest }) => trigger(play, 'gifts-made', [], { largest }),
  },
};

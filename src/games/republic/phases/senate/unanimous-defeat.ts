import { choice } from '../../../../kernel/decision.ts';
import { changeInfluence } from '../../common/fortunes.ts';
import { PRICE_OF_THE_CHAIR } from '../../data/figures.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { ask } from '../../engine/procedure.ts';
import { tell } from '../../model/scene.ts';
import { getSenator } from '../../model/senators.ts';
import { markDone, nextInRank, sessionOf } from './sitting.ts';

/** He loses a point of Influence or the chair. For a Censor, giving up the chair ends the prosecutions [1.09.144]. */
export const unanimousDefeat: Procedure<'unanimous-defeat'> = {
  stages: {
    choose: ask('unanimous-defeat', {
      who: ({ board }, { senator }) => getSenator(board, senator).seat,
      form({ board }, { senator }) {
        const { agenda, gaveUpChair } = sessionOf(board);
        const canGo = agenda === 'prosecutions' || nextInRank(board, [...gaveUpChair, senator]) !== undefined;
        const mustGo = canGo && getSenator(board, senator).influence === 0;
        const choices = mustGo ? [true] : [false, ...(canGo ? [true] : [])];
        return { fields: [choice('stepDown', choices)], fallback: { stepDown: mustGo } };
      },
      answer(play, { senator }, _, { stepDown }) {
        const session = sessionOf(play.board);
        if (stepDown) {
          session.gaveUpChair.push(senator);
          if (session.agenda === 'prosecutions') markDone(play.board, 'prosecutions');
          tell(play, { type: 'chair-given-up', senator });
        } else {
          changeInfluence(play, getSenator(play.board, senator), -PRICE_OF_THE_CHAIR, 'unanimous-defeat');
        }
      },
    }),
  },
};

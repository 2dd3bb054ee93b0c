import { choice } from '../../../../kernel/decision.ts';
import { sumOf } from '../../../../kernel/lists.ts';
import { playCard } from '../../common/hands.ts';
import { pay, squeeze } from '../../common/money.ts';
import { holderFor } from '../../common/powers.ts';
import { findCommand } from '../../common/wars/commands.ts';
import { findWar } from '../../common/wars/series.ts';
import { schedule } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { act, ask } from '../../engine/procedure.ts';
import type { Board } from '../../model/board.ts';
import { highestRanking, hrao } from '../../model/hrao.ts';
import { tell } from '../../model/scene.ts';
import type { Aligned, Senator } from '../../model/senator.ts';
import { isPresent } from '../../model/senators.ts';
import { cardWindow } from './card-window.ts';

export const afterCivilWar: Procedure<'after-civil-war'> = {
  stages: { cards: cardWindow('proscription', 'proscription') },
};

export const proscribe = act('proscribe', {
  windows: ['proscription'],
  form: (state, seat) => (holderFor(state, seat, 'proscription') !== undefined ? { fields: [], fallback: {} } : null),
  take(play, seat) {
    playCard(play, holderFor(play.state, seat, 'proscription') ?? seat, 'proscription');
    schedule(play, { type: 'proscription', stage: 'accept' });
  },
});

/** The HRAO, counting victorious commanders as in Rome. A rebel whose civil war is over has just won it. */
function proscriber(board: Board): Aligned | undefined {
  const usurper = findWar(board, 'civil-war') ? undefined : board.revolt?.primary;
  const hasWon = ({ id }: Senator) => findCommand(board, id)?.target === null || id === usurper;
  return highestRanking(board, (senator) => isPresent(senator) || hasWon(senator)) ?? hrao(board);
}

export const proscription: Procedure<'proscription'> = {
  stages: {
    accept: ask('accept-proscription', {
      sealed: true,
      who: ({ board }) => proscriber(board)?.seat,
      form: () => ({ fields: [choice('accept', [false, true])], fallback: { accept: false } }),
      answer(play, _, seat, { accept }) {
        const { board } = play;
        const senator = proscriber(board);
        tell(play, { type: 'proscribed', senator: senator?.id ?? null, accepted: accept });
        if (!accept || !senator) return;

        const talents = sumOf(board.senators, (one) => squeeze(play, one, one.knights, 'proscription'));
        pay(play, 'bank', senator, talents, 'proscription');
        board.proscriber = seat;
      },
    }),
  },
};

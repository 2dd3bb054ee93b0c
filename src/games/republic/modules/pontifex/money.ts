import { chargeState } from '../../common/ending.ts';
import { pay } from '../../common/money.ts';
import { rollAmount } from '../../common/rolls.ts';
import { OMENS_FINE } from '../../data/advanced-rules.ts';
import { OMENS_COST } from '../../data/cards/events.ts';
import { reckonAndTell } from '../../effects/ask.ts';
import type { Play } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { secretsOf } from '../../model/factions.ts';
import { tell } from '../../model/scene.ts';
import type { Senator } from '../../model/senator.ts';
import { getAligned, holderOf, isLoyalAndFree, leaderOf } from '../../model/senators.ts';
import { unseat } from './office.ts';

/** [2.01.6] */
export const tithe: Procedure<'tithe'> = {
  stages: {
    roll(play) {
      const senator = holderOf(play.board, 'pontifex');
      if (!senator || !isLoyalAndFree(senator)) return;
      const rolled = rollAmount(play, 'tithe', 1, { senator });
      pay(play, 'bank', senator, reckonAndTell(play, 'tithe', senator, rolled).value, 'tithe');
    },
  },
};

function disgrace(play: Play, pontifex: Senator): void {
  unseat(play, pontifex, 'evil-omens');
  pontifex.major = true;
}

/** He pays for the first omens of a turn, then his faction, then the State. The second depose him [2.01.7]. */
export const expiate: Procedure<'expiate'> = {
  stages: {
    pay(play, { level }) {
      const { board, state } = play;
      const pontifex = getAligned(board, holderOf(board, 'pontifex')?.id ?? '');
      if (level > 1) return disgrace(play, pontifex);

      const unpaid = Math.max(0, OMENS_COST - pontifex.talents);
      pay(play, pontifex, 'bank', OMENS_COST - unpaid, 'evil-omens');
      if (unpaid === 0) return;
      disgrace(play, pontifex);

      const met = Math.min(unpaid + OMENS_FINE, secretsOf(state, pontifex.seat).treasury);
      pay(play, pontifex.seat, 'bank', met, 'evil-omens');
      const leader = leaderOf(board, pontifex.seat);
      if (leader && met < unpaid + OMENS_FINE) {
        leader.defaulter = true;
        tell(play, { type: 'defaulted', senator: leader.id });
      }
      if (met < unpaid) chargeState(play, unpaid - met, 'evil-omens');
    },
  },
};

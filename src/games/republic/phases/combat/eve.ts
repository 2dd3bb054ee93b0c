import { choice } from '../../../../kernel/decision.ts';
import { isAmong, remove } from '../../../../kernel/lists.ts';
import { offerLastRansom } from '../../common/captivity.ts';
import { layCard } from '../../common/hands.ts';
import { pay } from '../../common/money.ts';
import { changePopularity } from '../../common/popularity.ts';
import { holderFor } from '../../common/powers.ts';
import { callAway, callable, callingForm } from '../../common/veterans.ts';
import { addLeader, moveLeader } from '../../common/wars/activation.ts';
import { getWar, isCivil } from '../../common/wars/series.ts';
import { LEADERS } from '../../data/cards/leaders.ts';
import type { Play } from '../../engine/play.ts';
import { schedule } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { act, ask } from '../../engine/procedure.ts';
import { hraoOrder } from '../../model/hrao.ts';
import type { EnemyId, SenatorId } from '../../model/parts.ts';
import { enclosing } from '../../model/scene.ts';
import { getSenator } from '../../model/senators.ts';
import { cardWindow } from './card-window.ts';

const CLEOPATRA = LEADERS['cleopatra-vii'];

export function scheduleEve(play: Play, commander: SenatorId, war: EnemyId): void {
  schedule(play, { type: 'eve-of-battle', stage: 'ransoms', commander, war, queue: [] });
}

/** The last chances before a battle's dice. */
export const eveOfBattle: Procedure<'eve-of-battle'> = {
  stages: {
    ransoms(play, step) {
      offerLastRansom(play, step.war);
      if (isCivil(getWar(play.board, step.war))) step.queue = hraoOrder(play.board);
    },
    veterans: ask('call-veterans', {
      sealed: true,
      who: ({ board }, { queue }) => queue.find((seat) => callable(board, seat).length > 0),
      form: ({ board }, _, seat) => callingForm(board, seat),
      answer(play, step, seat, answer) {
        if (answer.veterans.length === 0) remove(step.queue, seat);
        callAway(play, answer);
        return 'again';
      },
    }),
    cards: cardWindow('cleopatra', CLEOPATRA.id, ({ war }) => isAmong(CLEOPATRA.wars, war)),
  },
};

export const cleopatra = act('cleopatra', {
  windows: ['cleopatra'],
  form: (state, seat) =>
    holderFor(state, seat, CLEOPATRA.id) !== undefined
      ? { fields: [choice('side', ['ally', 'enemy'])], fallback: { side: 'ally' } }
      : null,
  take(play, seat, { side }) {
    layCard(play, holderFor(play.state, seat, CLEOPATRA.id) ?? seat, CLEOPATRA.id);
    const queen = addLeader(play.board, CLEOPATRA.id);
    moveLeader(play, queen, side === 'ally' ? 'ally' : 'war');
    if (side === 'enemy' || !CLEOPATRA.asAlly) return;

    const commander = getSenator(play.board, enclosing(play.state, 'eve-of-battle').commander);
    queen.ally = commander.id;
    pay(play, 'bank', commander, CLEOPATRA.asAlly.talents, CLEOPATRA.id);
    changePopularity(play, commander, CLEOPATRA.asAlly.popularity, CLEOPATRA.id);
  },
});

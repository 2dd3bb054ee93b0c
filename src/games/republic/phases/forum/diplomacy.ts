import { choice } from '../../../../kernel/decision.ts';
import { highest } from '../../../../kernel/lists.ts';
import { offerLastRansom } from '../../common/captivity.ts';
import { pay } from '../../common/money.ts';
import { inactiveWars, moveLeader, wake } from '../../common/wars/activation.ts';
import { discardLeader, removeWar, takeRefuge } from '../../common/wars/removal.ts';
import { cardOfWar, getWar, isCivil, isRevolt, spoilsOf } from '../../common/wars/series.ts';
import { aids, combinedStrength, isHisWar } from '../../common/wars/strength.ts';
import { LEADERS } from '../../data/cards/leaders.ts';
import { schedule } from '../../engine/play.ts';
import { ask, type Form, type Procedure } from '../../engine/procedure.ts';
import type { Board } from '../../model/board.ts';
import { hraoSeat } from '../../model/hrao.ts';
import type { EnemyId } from '../../model/parts.ts';

// The events that end wars or move their leaders with no battle.

function warForm(wars: readonly EnemyId[]): Form<'pick-war'> {
  return { fields: [choice('war', wars.slice())], fallback: { war: wars[0] ?? 'civil-war' } };
}

const enemyLeaders = (board: Board) => board.leaders.filter(({ place }) => place !== 'ally');

export const enemyLeaderDies: Procedure<'enemy-leader-dies'> = {
  stages: {
    pick: ask('pick-leader', {
      who: ({ board }) => (enemyLeaders(board).length > 0 ? hraoSeat(board) : null),
      form({ board }) {
        const leaders = enemyLeaders(board).map(({ id }) => id);
        return { fields: [choice('leader', leaders)], fallback: { leader: leaders[0] ?? 'hannibal' } };
      },
      answer(play, step, _, { leader: id }) {
        const { board } = play;
        for (const leader of board.leaders.filter((one) => one.id === id)) {
          const aiding = board.wars.some((war) => aids(board, leader, war));
          if (!aiding || !takeRefuge(play, [leader])) discardLeader(play, leader);
        }
        if (board.events['enemy-leader-dies'] < 2) return;
        const his = board.wars.filter((war) => LEADERS[id].wars.some((own) => own === war.id));
        step.wars = highest(his, (war) => combinedStrength(board, war)).map((war) => war.id);
      },
    }),

    peace: ask('pick-war', {
      who: ({ board }, { wars }) => (wars.length > 0 ? hraoSeat(board) : null),
      form: (_, { wars }) => warForm(wars),
      answer: (play, _step, _seat, { war }) =>
        schedule(play, { type: 'peace', stage: 'ransoms', war, cause: 'enemy-leader-dies' }),
    }),
  },
};

function possibleAllies(board: Board): EnemyId[] {
  const lasting = board.events['new-alliance'] > 1;
  return board.wars.filter((war) => !isCivil(war) && !(lasting && isRevolt(board, war))).map(({ id }) => id);
}

export const newAlliance: Procedure<'new-alliance'> = {
  stages: {
    pick: ask('pick-war', {
      who: ({ board }) => (possibleAllies(board).length > 0 ? hraoSeat(board) : null),
      form: ({ board }) => warForm(possibleAllies(board)),
      answer: (play, _step, _seat, { war }) =>
        schedule(play, { type: 'peace', stage: 'ransoms', war, cause: 'new-alliance' }),
    }),
  },
};

export const peace: Procedure<'peace'> = {
  stages: {
    ransoms: (play, { war }) => offerLastRansom(play, war),
    make(play, { war: id, cause }) {
      const { board } = play;
      const war = getWar(board, id);
      const lasting = cause === 'new-alliance' && board.events[cause] > 1;
      pay(play, 'bank', 'state', Math.floor(spoilsOf(board, war) / (lasting ? 1 : 2)), id);
      removeWar(play, war, lasting || !cardOfWar(id), cause);
    },
  },
};

/** A leader who was waiting joins the war that has been drawn, or on the dark side every war. */
export const refuge: Procedure<'refuge'> = {
  stages: {
    host(play, step) {
      const { board } = play;
      for (const leader of board.leaders.filter(({ place }) => place === 'refuge')) {
        const hosts = board.wars.filter((war) => (leader.refuge > 1 ? !isCivil(war) : war.id === step.war));
        leader.hosts = hosts.map(({ id }) => id);
        leader.refuge = 0;
        moveLeader(play, leader, 'war');
        wake(
          play,
          inactiveWars(board).filter((war) => hosts.includes(war) || isHisWar(board, leader, war)),
          leader.id,
        );
      }
    },
  },
};

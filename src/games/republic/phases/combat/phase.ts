import { distinct, sumOf } from '../../../../kernel/lists.ts';
import { endGame, prevail } from '../../common/ending.ts';
import { legionsIn } from '../../common/forces.ts';
import { isMarching } from '../../common/revolt.ts';
import { rankByDice } from '../../common/rolls.ts';
import { unfought } from '../../common/wars/activation.ts';
import { commandsAt } from '../../common/wars/commands.ts';
import { activeWars, findWar, isActive } from '../../common/wars/series.ts';
import { fleetSupport } from '../../common/wars/strength.ts';
import { FATAL_WARS } from '../../data/endings.ts';
import type { Play } from '../../engine/play.ts';
import { schedule, trigger } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import type { Board, War } from '../../model/board.ts';
import type { EnemyId } from '../../model/parts.ts';
import { tell } from '../../model/scene.ts';

/** By when each war's latest commander was sent. Those of one motion dice off [1.10.1]. */
function orderOfWars(play: Play): EnemyId[] {
  const { board } = play;
  const attacked = board.wars.filter((war) => commandsAt(board, war).length > 0);
  const lastSent = (war: War) => Math.max(...commandsAt(board, war).map(({ sent }) => sent));
  return distinct(attacked.map(lastSent))
    .sort((a, b) => a - b)
    .flatMap((sent) => {
      const together = attacked.filter((war) => lastSent(war) === sent).map(({ id }) => id);
      return rankByDice(play, 'order-of-wars', together);
    });
}

/** [1.10.9] */
export function isProsecuted(board: Board, war: War): boolean {
  if (war.checked) return true;
  if (war.abandoned) return false;
  const forces = [war.leaderless, ...commandsAt(board, war).map(({ force }) => force)];
  const fleets = sumOf(forces, (force) => force.fleets);
  const holdsTheLand = sumOf(forces, legionsIn) > 0 && fleets >= fleetSupport(board, war);
  return (war.foughtOnLand && holdsTheLand) || (war.foughtAtSea && (fleets > 0 || war.navalVictory));
}

/** [1.10] */
export const combat: Procedure<'combat'> = {
  stages: {
    open: (play) => trigger(play, 'combat-opens', []),
    sort(play, step) {
      step.wars = orderOfWars(play);
    },
    wars(play, step) {
      if (step.wars.length === 0) return 'next';
      const war = findWar(play.board, step.wars.shift() ?? null);
      const commanders = war ? commandsAt(play.board, war).map(({ commander }) => commander) : [];
      if (war) schedule(play, { type: 'campaign', stage: 'propose', war: war.id, commanders, proposals: [] });
      return 'again';
    },
    provinces: (play) => trigger(play, 'senate-armies-have-fought', []),
    coup(play) {
      if (findWar(play.board, 'civil-war')?.foughtOnLand === false && isMarching(play.board)) prevail(play, 'coup');
    },
    unprosecuted(play) {
      for (const war of play.board.wars) {
        war.unprosecuted = isActive(war) && !isProsecuted(play.board, war);
        if (war.unprosecuted) tell(play, { type: 'war-unprosecuted', war: war.id });
        Object.assign(war, unfought());
      }
      trigger(play, 'combat-closes', []);
    },
    count(play) {
      if (activeWars(play.board).length >= FATAL_WARS) endGame(play, 'too-many-wars');
    },
  },
};

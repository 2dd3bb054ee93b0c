import { choice } from '../../../../kernel/decision.ts';
import { at } from '../../../../kernel/lists.ts';
import { kill } from '../../common/death.ts';
import { crownWinner, endGame } from '../../common/ending.ts';
import { everyForce, moveUnits } from '../../common/forces.ts';
import { revoltOf } from '../../common/revolt.ts';
import { rebelArmy } from '../../common/wars/armies.ts';
import { goHome } from '../../common/wars/commands.ts';
import { unfitFor } from '../../common/wars/fielding.ts';
import { activeWars, getWar } from '../../common/wars/series.ts';
import { FATAL_WARS } from '../../data/endings.ts';
import type { Play } from '../../engine/play.ts';
import { beginPhase } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { ask } from '../../engine/procedure.ts';
import type { Board, War } from '../../model/board.ts';
import type { EnemyId } from '../../model/parts.ts';
import { enclosing } from '../../model/scene.ts';
import { getSenator } from '../../model/senators.ts';
import { scheduleEve } from './eve.ts';
import { giveBattle, winWar } from './foreign-war.ts';

function withinReach(board: Board, wars: readonly War[]): EnemyId[] {
  return wars.filter((war) => unfitFor(board, war, revoltOf(board).army) === null).map(({ id }) => id);
}

/** Goes on to `stage` if he can attack one of these wars. If he cannot, everybody loses. */
function fightOn(play: Play, wars: readonly War[], stage: 'choose' | 'eve'): 'choose' | 'eve' {
  if (withinReach(play.board, wars).length === 0) endGame(play, 'rebel-defeated');
  return stage;
}

/** A rebel who has taken Rome must still save it [1.12.3]. */
export const rebelEndGame: Procedure<'end-game'> = {
  stages: {
    muster(play) {
      const { board } = play;
      if (board.phase !== 'combat') beginPhase(play, 'combat');
      const { army } = revoltOf(board);
      const garrisons = board.provinces.map(({ garrison }) => garrison);
      for (const force of everyForce(board)) if (force !== army && !garrisons.includes(force)) moveUnits(force, army);
      return fightOn(play, activeWars(board), 'choose');
    },
    choose: ask('pick-war', {
      who: (_, { seat }) => seat,
      form({ board }) {
        const wars = withinReach(board, activeWars(board));
        return { fields: [choice('war', wars)], fallback: { war: at(wars, 0) } };
      },
      answer(_, step, __, { war }) {
        step.war = war;
      },
    }),
    eve(play, { war }) {
      scheduleEve(play, revoltOf(play.board).primary, getWar(play.board, war).id);
    },
    fight(play, step) {
      const { board } = play;
      const rebel = getSenator(board, revoltOf(board).primary);
      const war = getWar(board, step.war);
      const { side, dead } = giveBattle(play, rebel, rebelArmy(board), war);
      if (side.result === 'victory' && side.kind === 'land') winWar(play, war);
      kill(play, dead, 'battle');

      const saved = activeWars(board).length < FATAL_WARS;
      const lives = !dead.includes(rebel);
      if (side.result !== 'victory' || !(saved || lives)) return endGame(play, 'rebel-defeated');
      if (!saved) return side.kind === 'sea' ? fightOn(play, [war], 'eve') : fightOn(play, activeWars(board), 'choose');
      if (lives || step.way === 'collapse') return endGame(play, step.way, step.seat);
      if (crownWinner(play)) return 'done';
      for (const command of [...board.commands]) goHome(play, command, 'revolt-failed');
      // The phase's other battles were abandoned for the End Game, the provinces' among them.
      enclosing(play.state, 'combat').stage = 'unprosecuted';
      return 'done';
    },
  },
};

import { leavesChoice } from '../../../../kernel/decision.ts';
import { legionsIn } from '../../common/forces.ts';
import { pay } from '../../common/money.ts';
import { omens } from '../../common/rolls.ts';
import { getCommand } from '../../common/wars/commands.ts';
import { COUNTERS, FOLLOWS_ON, SIDES } from '../../data/figures.ts';
import { ENOUGH, WAR_CHEST } from '../../data/neutral-charts.ts';
import type { Play } from '../../engine/play.ts';
import type { Board, Command } from '../../model/board.ts';
import { secretsOf } from '../../model/factions.ts';
import { enclosing } from '../../model/scene.ts';
import type { Aligned } from '../../model/senator.ts';
import { getAligned } from '../../model/senators.ts';
import { couldRevolt } from '../../phases/revolution/declarations.ts';
import { waverersOf } from '../../phases/revolution/test-legions.ts';
import type { Rulings } from './faction.ts';
import { follow } from './faction.ts';

const legionsInBeing = (board: Board) => COUNTERS - board.pool.legions;

/** Whether he passes the tests that come before any bribe. */
function isTempted(play: Play, victor: Aligned, command: Command): boolean {
  const { board } = play;
  const { seat } = victor;
  const talents = victor.talents + secretsOf(play.state, seat).treasury;
  const needed = WAR_CHEST * legionsIn(command.force);
  if (talents < needed) {
    follow(play, seat, 'too-poor-to-revolt', { talents, needed });
    return false;
  }
  const waverers = legionsIn(waverersOf(board, command));
  // The faces on which a bribed legion follows.
  const faces = Math.max(0, SIDES + 2 - FOLLOWS_ON[board.era] - omens(board));
  const figures = {
    expected: SIDES * (legionsIn(command.force) - waverers) + faces * waverers,
    legions: legionsInBeing(board),
  };
  const tempted = 2 * figures.expected > SIDES * figures.legions;
  follow(play, seat, tempted ? 'tests-legions' : 'too-weak-to-revolt', figures);
  return tempted;
}

/** [4.06.2] */
export const REVOLT_RULINGS: Rulings = {
  'victor-returns'(play, seat, { fallback }) {
    const { board } = play;
    const victor = getAligned(board, fallback.victor);
    const command = getCommand(board, victor.id);
    if (!couldRevolt(board, command) || !isTempted(play, victor, command)) return fallback;
    const waverers = waverersOf(board, command);
    pay(play, seat, victor, Math.max(0, legionsIn(waverers) - victor.talents), 'bribe');
    return { victor: victor.id, course: 'test', legions: waverers.legions, veterans: waverers.veterans, borrowed: 0 };
  },
  'declare-revolt'(play, seat, { fields }) {
    const { board, state } = play;
    const followers = legionsIn(getCommand(board, enclosing(state, 'test-legions').victor).force);
    const legions = legionsInBeing(board);
    const enough = followers * ENOUGH.outOf >= legions * ENOUGH.followers;
    // A stronger rebel has declared before him, so the chart has nothing to decide.
    if (!leavesChoice(fields)) return { revolt: false };
    follow(play, seat, enough ? 'revolts' : 'too-few-follow', { followers, legions });
    return { revolt: enough };
  },
};

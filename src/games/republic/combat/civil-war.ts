import { at, distinct } from '../../../kernel/lists.ts';
import { legionsIn } from '../basics/forces.ts';
import { getSenator } from '../basics/senators.ts';
import { changeUnrest } from '../basics/standing.ts';
import type { Play } from '../flow/play.ts';
import { schedule } from '../flow/play.ts';
import { react } from '../hooks/ask.ts';
import { total } from '../modifiers.ts';
import { kill } from '../mortality/death.ts';
import type { Command, War } from '../state/board.ts';
import type { Step } from '../state/state.ts';
import { prevail } from '../victory/collapse.ts';
import { armyOf, rebelsAt } from '../wars/armies.ts';
import { evacuate } from '../wars/commands.ts';
import { turnProconsul } from '../wars/fielding.ts';
import { nextBattle } from '../wars/strength.ts';
import type { Side } from './aftermath.ts';
import { detachFallen, drawCasualties, honour, promoteVeterans, senatorsAmong, takeLosses } from './aftermath.ts';
import { enemyOf, rollBattle } from './battle.ts';
import { holdsTheField } from './foreign-war.ts';
import { rollForMilitary } from './military.ts';
import type { BattleResult } from './results.ts';

const FOR_THE_REBEL: Partial<Record<BattleResult, BattleResult>> = { victory: 'defeat', defeat: 'victory' };

/** Says whether the Senate's commander has won at sea and can still fight on land [1.11.37, 2.03.81]. */
export function attackRebel(play: Play, command: Command, war: War): boolean {
  const { board } = play;
  const kind = nextBattle(board, war);
  const commander = getSenator(board, command.commander);
  const army = armyOf(board, command);
  const rebels = rebelsAt(board, war);
  const leader = at(rebels.officers, 0).senator;
  const inItaly = !rebels.home;
  const officers = [...army.officers, ...rebels.officers];
  const military = rollForMilitary(play, officers, kind);
  const enemy = enemyOf(board, war, kind, military);
  const outcome = rollBattle(play, { commander: commander.id }, army, enemy, kind, military);
  const { result } = outcome;
  const senate: Side = { ...army, at: commander.id, kind, result };
  const rebel: Side = { ...rebels, at: rebels.home?.id ?? leader.id, kind, result: FOR_THE_REBEL[result] ?? result };
  war[kind === 'land' ? 'foughtOnLand' : 'foughtAtSea'] = true;

  const lost = takeLosses(play, senate, outcome);
  if (result !== 'defeat') takeLosses(play, rebel, outcome, { ashore: inItaly });
  if (result === 'victory') changeUnrest(play, -1, result);
  react(play, 'fought', { war, kind, result, lost });

  const { dead } = drawCasualties(play, lost, officers, false);
  const beaten = result === 'victory' && kind === 'land';
  const wipedOut = result === 'stalemate' && inItaly && legionsIn(rebels.force) + (rebels.militia?.armies ?? 0) === 0;
  if (result === 'defeat') dead.push(...senatorsAmong(army.officers));
  if (beaten || wipedOut) dead.push(leader);
  promoteVeterans(play, senate, dead);
  promoteVeterans(play, rebel, dead);
  if (result === 'victory' && !dead.includes(commander)) honour(play, commander, total(enemy.strength));
  if (result === 'victory' && kind === 'sea') war.navalVictory = true;
  // With no target, a living victor stays out and a dead one's units go to the reserve.
  if (beaten || (result === 'victory' && dead.includes(commander))) command.target = null;
  detachFallen(command, dead);
  // A governor's death sends the besiegers home, so those who fell among them must die first.
  if (!inItaly) dead.sort((a, b) => Number(a.rebel) - Number(b.rebel));
  kill(play, distinct(dead), 'battle');

  const proscription: Step = { type: 'after-civil-war', stage: 'cards' };
  if (result === 'defeat' && inItaly && board.revolt) {
    prevail(play, 'coup', [proscription]);
  } else if (result === 'defeat' || beaten) {
    evacuate(play, war, 'civil-war');
    schedule(play, proscription);
  } else if (board.commands.includes(command)) {
    if (result === 'victory') return holdsTheField(play, command, war);
    turnProconsul(play, command);
  }
  return false;
}

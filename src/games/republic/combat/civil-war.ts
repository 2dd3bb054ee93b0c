import { distinct } from '../../../kernel/lists.ts';
import { legionsIn } from '../basics/forces.ts';
import { getSenator } from '../basics/senators.ts';
import { changeUnrest } from '../basics/standing.ts';
import type { Play } from '../flow/play.ts';
import { schedule } from '../flow/play.ts';
import { total } from '../modifiers.ts';
import { kill } from '../mortality/death.ts';
import { revoltOf } from '../revolution/revolt.ts';
import type { Command, War } from '../state/board.ts';
import type { Step } from '../state/state.ts';
import { prevail } from '../victory/collapse.ts';
import { turnProconsul } from '../wars/commands.ts';
import { rebelOfficers } from '../wars/strength.ts';
import type { Side } from './aftermath.ts';
import { detachFallen, drawCasualties, honour, promoteVeterans, senatorsAmong, takeLosses } from './aftermath.ts';
import { armyOf, enemyOf, rollBattle } from './battle.ts';
import { rollForMilitary } from './military.ts';
import type { BattleResult } from './results.ts';

const FOR_THE_REBEL: Partial<Record<BattleResult, BattleResult>> = { victory: 'defeat', defeat: 'victory' };

/** [1.11.37] */
export function attackRebel(play: Play, command: Command, war: War): void {
  const { board } = play;
  const revolt = revoltOf(board);
  const commander = getSenator(board, command.commander);
  const primary = getSenator(board, revolt.primary);
  const army = armyOf(board, command);
  const rebels = { officers: rebelOfficers(board), force: revolt.army };
  const officers = [...army.officers, ...rebels.officers];

  const military = rollForMilitary(play, officers, 'land');
  const enemy = enemyOf(board, war, 'land', military);
  const outcome = rollBattle(play, commander.id, army, enemy, 'land', military);
  const { result } = outcome;
  const senate: Side = { ...army, at: commander.id, kind: 'land', result };
  const rebel: Side = { ...rebels, at: primary.id, kind: 'land', result: FOR_THE_REBEL[result] ?? result };
  war.foughtOnLand = true;

  const lost = takeLosses(play, senate, outcome);
  if (result !== 'defeat') takeLosses(play, rebel, outcome);
  if (result === 'victory') changeUnrest(play, -1, result);
  const { dead } = drawCasualties(play, lost, officers, false);
  if (result === 'defeat') dead.push(...senatorsAmong(army.officers));
  if (result === 'victory' || (result === 'stalemate' && legionsIn(revolt.army) === 0)) dead.push(primary);
  promoteVeterans(play, senate, dead);
  promoteVeterans(play, rebel, dead);

  if (result === 'victory') {
    command.target = null;
    if (!dead.includes(commander)) honour(play, commander, total(enemy.strength));
  }
  detachFallen(command, dead);
  kill(play, distinct(dead), 'battle');

  const proscription: Step = { type: 'after-civil-war', stage: 'cards' };
  if (result === 'stalemate') {
    if (board.commands.includes(command)) turnProconsul(play, command);
  } else if (board.revolt) {
    prevail(play, 'coup', [proscription]);
  } else {
    schedule(play, proscription);
  }
}

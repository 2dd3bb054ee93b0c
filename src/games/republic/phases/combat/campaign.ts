import { choice, subset } from '../../../../kernel/decision.ts';
import { at, distinct } from '../../../../kernel/lists.ts';
import { kill } from '../../common/death.ts';
import { prevail } from '../../common/ending.ts';
import { legionsIn } from '../../common/forces.ts';
import { changeUnrest } from '../../common/fortunes.ts';
import { rankByDice } from '../../common/rolls.ts';
import type { Side } from '../../common/wars/aftermath.ts';
import {
  detachFallen,
  drawCasualties,
  honour,
  promoteVeterans,
  senatorsAmong,
  takeLosses,
} from '../../common/wars/aftermath.ts';
import { armyOf, rebelsAt, rollForMilitary } from '../../common/wars/armies.ts';
import { enemyOf, rollBattle } from '../../common/wars/battle.ts';
import { evacuate, findCommand, getCommand } from '../../common/wars/commands.ts';
import { turnProconsul } from '../../common/wars/fielding.ts';
import { findWar, getWar, isCivil } from '../../common/wars/series.ts';
import { nextBattle } from '../../common/wars/strength.ts';
import type { BattleResult } from '../../data/battles.ts';
import { UNREST_AFTER } from '../../data/battles.ts';
import { react } from '../../effects/ask.ts';
import type { Play } from '../../engine/play.ts';
import { schedule } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { alwaysAsked, ask } from '../../engine/procedure.ts';
import type { Board, Command, War } from '../../model/board.ts';
import { total } from '../../model/modifiers.ts';
import type { SenatorId } from '../../model/parts.ts';
import { getAligned, getSenator } from '../../model/senators.ts';
import type { Step } from '../../model/state.ts';
import { scheduleEve } from './eve.ts';
import { attackWar, holdsTheField } from './foreign-war.ts';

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
  if (result === 'victory') changeUnrest(play, UNREST_AFTER.victory, result);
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

function ownersOf(board: Board, commanders: readonly SenatorId[]): number[] {
  return distinct(commanders.map((id) => getAligned(board, id).seat));
}

/** All of one turn's attacks on a war. Its commanders go in the order that their owners agree, or else by dice. */
export const campaign: Procedure<'campaign'> = {
  recheck: ({ board }, { war }) => (findWar(board, war) ? undefined : 'done'),
  stages: {
    propose: ask('order-attacks', {
      together: true,
      sealed: true,
      unasked: alwaysAsked,
      who: ({ board }, { commanders, proposals }) =>
        commanders.length > 1
          ? ownersOf(board, commanders).filter((seat) => !proposals.some((one) => one.seat === seat))
          : null,
      form: (_, { commanders }) => ({
        fields: [subset('order', commanders.slice(), commanders.length)],
        fallback: { order: commanders.slice() },
      }),
      answer(_, step, seat, { order }) {
        step.proposals.push({ seat, order: order.slice() });
        return 'again';
      },
    }),
    rank(play, step) {
      const [first, ...others] = step.proposals.splice(0);
      if (!first) return;
      const agreed = others.every(({ order }) => order.every((id, place) => id === first.order[place]));
      step.commanders = agreed ? first.order : rankByDice(play, 'order-of-attack', step.commanders);
    },
    attack(play, { commanders, war }) {
      for (const commander of commanders) schedule(play, { type: 'attack', stage: 'eve', commander, war });
    },
  },
};

export const attack: Procedure<'attack'> = {
  recheck: ({ board }, { commander, war }) => (findCommand(board, commander)?.target === war ? undefined : 'done'),
  stages: {
    eve(play, { commander, war }) {
      if (!holdsTheField(play, getCommand(play.board, commander), getWar(play.board, war))) return 'done';
      return scheduleEve(play, commander, war);
    },
    fight(play, step) {
      const command = getCommand(play.board, step.commander);
      const war = getWar(play.board, step.war);
      return (isCivil(war) ? attackRebel : attackWar)(play, command, war) ? 'press-on' : 'done';
    },
    'press-on': ask('press-on', {
      who: ({ board }, { commander }) => getAligned(board, commander).seat,
      form: () => ({ fields: [choice('attack', [true, false])], fallback: { attack: false } }),
      answer(play, { commander }, _, { attack }) {
        return attack ? 'eve' : turnProconsul(play, getCommand(play.board, commander));
      },
    }),
  },
};

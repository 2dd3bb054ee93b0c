import { choice, subset } from '../../../kernel/decision.ts';
import { distinct } from '../../../kernel/lists.ts';
import { rankByDice } from '../basics/rolls.ts';
import { getAligned } from '../basics/senators.ts';
import { schedule } from '../flow/play.ts';
import type { Procedure } from '../flow/procedure.ts';
import { alwaysAsked, ask } from '../flow/procedure.ts';
import type { Board } from '../state/board.ts';
import type { SenatorId } from '../state/parts.ts';
import { findCommand, getCommand } from '../wars/commands.ts';
import { turnProconsul } from '../wars/fielding.ts';
import { findWar, getWar, isCivil } from '../wars/series.ts';
import { attackRebel } from './civil-war.ts';
import { scheduleEve } from './eve.ts';
import { attackWar, holdsTheField } from './foreign-war.ts';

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

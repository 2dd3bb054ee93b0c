import type { Option } from '../../../kernel/decision.ts';
import { branches, choice, number, subset } from '../../../kernel/decision.ts';
import { at } from '../../../kernel/lists.ts';
import type { Answers } from '../actions.ts';
import { forceOf, unitsIn } from '../basics/forces.ts';
import { findSenator, getAligned, getSenator, idsOf } from '../basics/senators.ts';
import { schedule } from '../flow/play.ts';
import type { Procedure } from '../flow/procedure.ts';
import { ask } from '../flow/procedure.ts';
import type { View } from '../flow/view.ts';
import { may, permitted, trigger } from '../hooks/ask.ts';
import type { Board, Command, War } from '../state/board.ts';
import type { StepOf } from '../state/state.ts';
import { getCommand, goHome } from '../wars/commands.ts';
import { sendAgainst, turnProconsul, unfitFor } from '../wars/fielding.ts';
import { cardOfWar, findWar, getWar, neglectedBefore } from '../wars/series.ts';
import { fleetSupport } from '../wars/strength.ts';
import { beginRevolt, possibleRebels } from './rising.ts';
import { waverersOf } from './test-legions.ts';

type Declarations = StepOf<'declarations'>;

/** Those who have won on land or fetched a bequest, and have yet to say what they will do. */
function victorsOf(board: Board, { declarer }: Declarations, seat: number): Command[] {
  return board.commands.filter(
    ({ commander, target }) =>
      !findWar(board, target) && commander !== declarer && getSenator(board, commander).seat === seat,
  );
}

/** Where the Manilian Law lets him go next. */
function nextWars(board: Board, { target, force }: Command): War[] {
  if (target !== null || !permitted(board, 'march-on')) return [];
  return board.wars.filter(
    (war) =>
      cardOfWar(war.id) &&
      force.fleets >= fleetSupport(board, war) &&
      unfitFor(board, war, force) === null &&
      neglectedBefore(board, war).length === 0,
  );
}

export function couldRevolt(board: Board, { commander }: Command): boolean {
  return !board.revolt && board.consulForLife?.senator !== commander;
}

function coursesOf(board: Board, step: Declarations, command: Command): Option[] {
  const { commander } = command;
  const courses: Option[] = [{ value: 'lay-down' }];
  if (command.homebound) return courses;
  const wars = nextWars(board, command).map(({ id }) => id);
  if (wars.length > 0) courses.push({ value: 'march', fields: [choice('war', wars)] });
  if (!couldRevolt(board, command)) return courses;

  const { seat } = getAligned(board, commander);
  if (!may(board, 'declare', null, { seat, declarer: step.declarer })) return courses;
  const waverers = waverersOf(board, command);
  const credit = step.refused.includes(commander) ? 0 : (findSenator(board, command.masterOfHorse)?.talents ?? 0);
  const means = getSenator(board, commander).talents + credit;
  const bribes = [
    number('legions', 0, Math.min(means, waverers.legions)),
    subset('veterans', waverers.veterans, 0, Math.min(means, waverers.veterans.length)),
    ...(waverers.fleets > 0 ? [number('fleets', 0, Math.min(means, waverers.fleets))] : []),
    number('borrowed', 0, Math.min(credit, unitsIn(waverers))),
  ];
  return [...courses, { value: 'test', fields: bribes }];
}

export function faultInBribes({ board }: View, answer: Answers['victor-returns']): string | null {
  if (answer.course !== 'test') return null;
  const bribes = unitsIn(forceOf(answer));
  const { talents } = getSenator(board, answer.victor);
  if (answer.borrowed > bribes) return `The bribes come to only ${bribes} talents.`;
  return bribes - answer.borrowed > talents ? `He has only ${talents} talents for bribes.` : null;
}

/** [1.11.3] */
export const declarations: Procedure<'declarations'> = {
  stages: {
    choose: ask('victor-returns', {
      who: ({ board }, step) => step.queue.slice(0, 1).filter((seat) => victorsOf(board, step, seat).length > 0),
      form({ board }, step, seat) {
        const victors = victorsOf(board, step, seat);
        const options = victors.map((command) => ({
          value: command.commander,
          fields: [branches('course', coursesOf(board, step, command))],
        }));
        return {
          fields: [branches('victor', options)],
          fallback: { victor: at(victors, 0).commander, course: 'lay-down' },
        };
      },
      answer(play, _, __, answer) {
        const command = getCommand(play.board, answer.victor);
        if (answer.course === 'lay-down') {
          goHome(play, command, 'victory');
        } else if (answer.course === 'march') {
          command.sent = ++play.board.dispatches;
          sendAgainst(play, command, getWar(play.board, answer.war));
          turnProconsul(play, command);
        } else {
          const { victor, legions, veterans, fleets = 0, borrowed } = answer;
          schedule(play, {
            type: 'test-legions',
            stage: 'borrow',
            victor,
            legions,
            veterans: veterans.slice(),
            fleets,
            borrowed,
          });
        }
        return 'again';
      },
    }),
    others(play, { queue: [seat] }) {
      if (seat !== undefined) trigger(play, 'victors-heard', [], { seat });
    },
    onward(_, { queue }) {
      queue.shift();
      return queue.length > 0 ? 'choose' : 'join';
    },
    join: ask('join-revolt', {
      sealed: true,
      who: ({ board }, { declarer }) => findSenator(board, declarer)?.seat,
      form({ board }, { declarer, named, homebound }) {
        const others = idsOf(possibleRebels(board, getAligned(board, declarer ?? '')));
        return {
          fields: [
            subset(
              'senators',
              others.filter((id) => !named.includes(id) && !homebound.includes(id)),
            ),
          ],
          fallback: { senators: [] },
        };
      },
      answer(play, { declarer, named }, _, { senators }) {
        const secondaries = [...named, ...senators].map((id) => getSenator(play.board, id));
        beginRevolt(play, getSenator(play.board, declarer ?? ''), secondaries);
        trigger(play, 'revolt-begins', []);
      },
    }),
  },
};

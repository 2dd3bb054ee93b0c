import { branches, choice } from '../../../../kernel/decision.ts';
import { at } from '../../../../kernel/lists.ts';
import { killByChits } from '../../common/death.ts';
import { couldBeHeld } from '../../common/hands.ts';
import { pay } from '../../common/money.ts';
import { changePopularity } from '../../common/popularity.ts';
import { canPlay, grantsOf, meansId, spend } from '../../common/powers.ts';
import { chanceOfAmount, rollAmount } from '../../common/rolls.ts';
import type { Stop } from '../../data/stops.ts';
import type { Power } from '../../effects/queries.ts';
import type { Play } from '../../engine/play.ts';
import { schedule, trigger } from '../../engine/play.ts';
import type { Form, Procedure } from '../../engine/procedure.ts';
import { act, ask, openWindow } from '../../engine/procedure.ts';
import type { Board } from '../../model/board.ts';
import { rivalsOf, secretsOf } from '../../model/factions.ts';
import { enclosing } from '../../model/scene.ts';
import type { Aligned, Senator } from '../../model/senator.ts';
import { getAligned, getSenator, idsOf, isPresent, presentOf } from '../../model/senators.ts';
import type { State } from '../../model/state.ts';

/** The cards that answer a Tribune, and the one that answers them. A power of the same name stands in for each. */
type Answer = Extract<Power, 'graft' | 'murder-of-a-tribune' | 'mob-incited-to-violence'>;

/** The other factions that could make one of these answers, for all that the table knows. */
export function couldAnswer(
  state: State,
  against: number,
  answers: readonly Answer[],
): { stop: Stop; seats: number[] } {
  const { board } = state;
  const dealt = answers.some((card) => couldBeHeld(state, card));
  const could = (seat: number) =>
    (dealt && secretsOf(state, seat).hand.length > 0 && presentOf(board, seat).length > 0) ||
    answers.some((power) => grantsOf(board, seat, power).some(({ senator }) => isPresent(senator)));
  return { stop: 'answer', seats: rivalsOf(board, against).filter(could) };
}

/** The card lets any of the faction's senators in Rome act. A power is its holder's alone. */
function answerForm(state: State, seat: number, against: number, answer: Answer): Form<'graft'> | null {
  const { board } = state;
  const ways = grantsOf(board, seat, answer)
    .filter(({ senator }) => isPresent(senator) && senator.seat !== against)
    .map((grant) => ({ id: meansId(grant), agents: [grant.senator.id] }));
  const agents = idsOf(presentOf(board, seat));
  if (seat !== against && agents.length > 0 && canPlay(state, seat, answer)) ways.push({ id: answer, agents });

  const [first] = ways;
  if (!first) return null;
  const options = ways.map((way) => ({ value: way.id, fields: [choice('senator', way.agents)] }));
  return { fields: [branches('with', options)], fallback: { with: first.id, senator: at(first.agents, 0) } };
}

function provoke(play: Play, { seat }: Aligned): void {
  trigger(play, 'tribune-assailed', []);
  schedule(play, { type: 'backlash', stage: 'answer', against: seat });
}

const canAfford = ({ talents }: Senator, price: number) => talents >= price;

export function chanceToAffordGraft(board: Board, senator: Senator): number {
  return chanceOfAmount(board, 1, (price) => canAfford(senator, price));
}

export const offerGraft = act('graft', {
  windows: ['tribune'],
  form: (state, seat) => answerForm(state, seat, enclosing(state, 'tribune').seat, 'graft'),
  take(play, seat, answer) {
    spend(play, seat, answer.with);
    const price = rollAmount(play, 'graft', 1, { senator: getSenator(play.board, answer.senator) });
    schedule(play, { type: 'graft', stage: 'pay', senator: answer.senator, price });
  },
});

export const graft: Procedure<'graft'> = {
  stages: {
    pay: ask('pay-graft', {
      who: ({ board }, { senator }) => getSenator(board, senator).seat,
      form: ({ board }, { senator, price }) => ({
        fields: [choice('pay', canAfford(getSenator(board, senator), price) ? [true, false] : [false])],
        fallback: { pay: false },
      }),
      answer(play, { senator, price }, _, answer) {
        if (!answer.pay) return;
        pay(play, getSenator(play.board, senator), 'bank', price, 'graft');
        enclosing(play.state, 'tribune').cancelled = true;
      },
    }),
    backlash: (play, { senator }) => provoke(play, getAligned(play.board, senator)),
  },
};

const silences = (result: number) => result % 2 === 0;

export function chanceToSilence(board: Board): number {
  return chanceOfAmount(board, 1, silences);
}

export const murderTribune = act('murder-tribune', {
  windows: ['tribune'],
  form: (state, seat) => answerForm(state, seat, enclosing(state, 'tribune').seat, 'murder-of-a-tribune'),
  take(play, seat, answer) {
    const senator = getAligned(play.board, answer.senator);
    spend(play, seat, answer.with);
    const result = rollAmount(play, 'murder-of-a-tribune', 1, { senator });
    changePopularity(play, senator, -result, 'murder-of-a-tribune');
    if (silences(result)) enclosing(play.state, 'tribune').cancelled = true;
    provoke(play, senator);
  },
});

export const backlash: Procedure<'backlash'> = {
  stages: {
    answer: openWindow('backlash', (state, { against }) => couldAnswer(state, against, ['mob-incited-to-violence'])),
  },
};

export const inciteMob = act('incite-mob', {
  windows: ['backlash'],
  form: (state, seat) => answerForm(state, seat, enclosing(state, 'backlash').against, 'mob-incited-to-violence'),
  take(play, seat, answer) {
    const cause = 'mob-incited-to-violence';
    const senator = getSenator(play.board, answer.senator);
    spend(play, seat, answer.with);
    const chits = rollAmount(play, cause, 1, { senator, modifiers: [{ source: 'oratory', amount: senator.oratory }] });
    killByChits(play, chits, presentOf(play.board, enclosing(play.state, 'backlash').against), cause);
  },
});

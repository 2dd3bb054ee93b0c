import type { Field } from '../../../kernel/decision.ts';
import { allocation, number, subset } from '../../../kernel/decision.ts';
import type { Answers } from '../actions.ts';
import { collect, concessionsOf } from '../basics/concessions.ts';
import { pay } from '../basics/money.ts';
import { changePopularity } from '../basics/popularity.ts';
import { provincesOf, sideOf } from '../basics/provinces.ts';
import { rollFormula } from '../basics/rolls.ts';
import { getSenator, loyalAndFreeOf } from '../basics/senators.ts';
import { CONCESSIONS } from '../cards/concessions.ts';
import type { ProvinceId } from '../cards/ids.ts';
import { type Play, schedule } from '../flow/play.ts';
import { ask, type Pause, type Procedure } from '../flow/procedure.ts';
import { allowed, applied, may, trigger } from '../hooks/ask.ts';
import { droughts } from '../population/speech.ts';
import type { Board, Province } from '../state/board.ts';
import type { Senator } from '../state/senator.ts';
import type { StepOf } from '../state/state.ts';
import { yields } from './provinces.ts';

const LEADERS_INCOME = 3;

function yielding(board: Board, governor: Senator): Province[] {
  return provincesOf(board, governor).filter((province) => yields(board, province));
}

export function plunderable(board: Board, senators: readonly Senator[]): ProvinceId[] {
  const governors = senators.filter((senator) => may(board, 'take-spoils', senator));
  return governors.flatMap((governor) => yielding(board, governor).map(({ id }) => id));
}

/** How many more times each of their grain concessions can pay in a drought. */
export function surchargeField(board: Board, senators: readonly Senator[]): Field {
  const max = droughts(board);
  const gougers = max > 0 ? senators.filter((senator) => may(board, 'gouge', senator)) : [];
  const grain = gougers.flatMap((senator) => concessionsOf(board, senator)).filter(({ id }) => CONCESSIONS[id].grain);
  return allocation(
    'surcharge',
    grain.map(({ id }) => ({ to: id, max })),
  );
}

/** [1.06.1] */
export const takeIncome: Pause<StepOf<'revenue'>> = ask('take-income', {
  who: (_, { queue }) => queue[0],
  form({ board }, _, seat) {
    const senators = loyalAndFreeOf(board, seat);

    return {
      fields: [subset('spoils', plunderable(board, senators)), surchargeField(board, senators)],
      fallback: { spoils: [], surcharge: {} },
    };
  },
  answer(play, step, seat, answer) {
    for (const senator of loyalAndFreeOf(play.board, seat)) earn(play, senator, answer);
    trigger(play, 'faction-earns', [], { seat });
    step.queue.shift();
    return 'again';
  },
});

function earn(play: Play, senator: Senator, { spoils, surcharge }: Answers['take-income']): void {
  const base = applied(play, 'base-income', senator, senator.leader ? LEADERS_INCOME : 1).value;
  pay(play, 'bank', senator, base + applied(play, 'knight-income', senator, senator.knights).value, 'income');

  for (const concession of concessionsOf(play.board, senator)) {
    if (CONCESSIONS[concession.id].per !== 'turn') continue;
    const multiplier = 1 + (surcharge[concession.id] ?? 0);
    collect(play, concession, multiplier);
    if (multiplier > 1) changePopularity(play, senator, -multiplier, concession.id);
  }
  for (const province of yielding(play.board, senator)) {
    if (allowed(play, 'take-spoils', senator) && spoils.includes(province.id)) takeSpoils(play, senator, province);
  }
}

/** [1.06.13] */
function takeSpoils(play: Play, senator: Senator, province: Province): void {
  if (province.byLegate) play.board.plunder.push({ senator: senator.id, province: province.id });
  else senator.corrupt = true;
  const rolled = rollFormula(play, 'spoils', sideOf(province).spoils, { senator, about: province.id });
  const talents = applied(play, 'spoils', senator, rolled).value;
  if (talents >= 0) pay(play, 'bank', senator, talents, province.id);
  else
    schedule(play, { type: 'bad-spoils', stage: 'cover', senator: senator.id, province: province.id, loss: -talents });
}

/** What a governor does not pay of a loss, the State does. */
export const badSpoils: Procedure<'bad-spoils'> = {
  stages: {
    cover: ask('cover-loss', {
      sealed: true,
      who: ({ board }, { senator }) => getSenator(board, senator).seat,
      form: ({ board }, { senator, loss }) => ({
        fields: [number('talents', 0, Math.min(loss, getSenator(board, senator).talents))],
        fallback: { talents: 0 },
      }),
      answer(play, { senator, province, loss }, _, { talents }) {
        pay(play, getSenator(play.board, senator), 'bank', talents, province);
        play.board.arrears += loss - talents;
      },
    }),
  },
};

import type { Option } from '../../../../kernel/decision.ts';
import { branches, choice, number, subset } from '../../../../kernel/decision.ts';
import { countOf, distinct, sumOf } from '../../../../kernel/lists.ts';
import { forceOf, moveUnits, noForce } from '../../common/forces.ts';
import { postOf } from '../../common/provinces.ts';
import { withoutZeros } from '../../common/rolls.ts';
import { addWar } from '../../common/wars/activation.ts';
import { findCommand, goHome } from '../../common/wars/commands.ts';
import { findWar } from '../../common/wars/series.ts';
import { may } from '../../effects/ask.ts';
import { schedule } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { ask } from '../../engine/procedure.ts';
import type { View } from '../../engine/view.ts';
import type { Answers } from '../../model/actions.ts';
import type { Board, Province } from '../../model/board.ts';
import { secretsOf } from '../../model/factions.ts';
import type { Modifier } from '../../model/modifiers.ts';
import { total } from '../../model/modifiers.ts';
import type { Force, SenatorId } from '../../model/parts.ts';
import { enclosing } from '../../model/scene.ts';
import { getSenator, idsOf, senatorsOf } from '../../model/senators.ts';
import type { State, StepOf } from '../../model/state.ts';
import { defy } from '../../phases/revolution/test-legions.ts';
import { rebelProvinces } from './provinces.ts';

type Rising = Exclude<Answers['declare-rising'], { primary: null }>;

/** Those who are in their provinces, and could revolt. */
function restiveGovernors(board: Board, seat: number): SenatorId[] {
  return idsOf(
    senatorsOf(board, seat).filter(({ id, place }) => place === 'province' && id !== board.consulForLife?.senator),
  );
}

/** What rival declarations are judged by. Each legion counts once, on its best line [2.03.21]. */
export function scoreParts(board: Board, { primary, governors, veterans }: Omit<Rising, 'fleets'>): Modifier[] {
  const rebels = [primary, ...governors];
  const followers = findCommand(board, primary)?.force ?? noForce();
  const provinces = rebels.flatMap((id) => postOf(board, { id }) ?? []);
  const sworn = veterans
    ? board.allegiances.filter(({ senator }) => rebels.includes(senator)).map(({ legion }) => legion)
    : [];
  const doubled = distinct([...followers.veterans, ...sworn]);
  const single = ({ legions, veterans: theirs }: Force) =>
    legions + countOf(theirs, (legion) => !doubled.includes(legion));
  return withoutZeros([
    { source: 'military', amount: getSenator(board, primary).military },
    { source: 'legions', amount: single(followers) + sumOf(provinces, ({ garrison }) => single(garrison)) },
    { source: 'veterans', amount: 2 * doubled.length },
    { source: 'fleets', amount: followers.fleets },
    { source: 'militia', amount: sumOf(provinces, ({ militia }) => militia.armies + militia.fleets) },
  ]);
}

export function faultInRising(view: View, answer: Answers['declare-rising']): string | null {
  const { declarer, claim } = enclosing(view, 'declarations');
  if (answer.primary === null || declarer === null) return null;
  const score = total(scoreParts(view.board, answer));
  return score > claim ? null : `That revolt scores ${score}, and must beat the ${claim} of the one already declared.`;
}

/** A victor must lead it himself. Nobody is offered who could not outdo the standing declaration. */
function leadersOf(state: State, { seat, victor }: StepOf<'rising'>): Option[] {
  const { board } = state;
  const { declarer, claim } = enclosing(state, 'declarations');
  const force = findCommand(board, victor)?.force;
  if (!may(board, 'declare', null, { seat, declarer })) return [];
  const restive = restiveGovernors(board, seat);
  return (victor === null ? restive : [victor]).flatMap((primary) => {
    const governors = restive.filter((id) => id !== primary);
    if (declarer !== null && total(scoreParts(board, { primary, governors, veterans: true })) <= claim) return [];
    const fleets = force ? [number('fleets', 0, force.fleets)] : [];
    return { value: primary, fields: [subset('governors', governors), choice('veterans', [true, false]), ...fleets] };
  });
}

/** [2.03.2] */
export const rising: Procedure<'rising'> = {
  stages: {
    declare: ask('declare-rising', {
      sealed: true,
      who: (_, { seat }) => seat,
      unasked(state, step, seat) {
        const wanted = step.victor !== null || secretsOf(state, seat).stops.includes('rising');
        return wanted && leadersOf(state, step).length > 0 ? null : { primary: null };
      },
      form: (state, step) => ({
        fields: [branches('primary', [{ value: null }, ...leadersOf(state, step)])],
        fallback: { primary: null },
      }),
      answer(play, { victor }, _, answer) {
        const { board } = play;
        const command = findCommand(board, victor);
        if (answer.primary === null) return command && goHome(play, command, 'victory');
        const score = total(scoreParts(board, answer));
        // [2.03.23]
        if (command)
          moveUnits(command.force, board.reserve, forceOf({ fleets: command.force.fleets - (answer.fleets ?? 0) }));
        return defy(play, answer.primary, score, answer.governors);
      },
    }),
  },
};

/** Makes the province somewhere that the Senate can send an army. */
export function openFront(board: Board, { id }: Province): void {
  if (!findWar(board, id)) addWar(board, id, true).status = 'rebel-held';
}

export const raiseProvinces: Procedure<'raise-provinces'> = {
  stages: {
    raise(play) {
      for (const province of rebelProvinces(play.board)) openFront(play.board, province);
      schedule(play, { type: 'march-or-stay', stage: 'choose', atOnce: true });
    },
  },
};

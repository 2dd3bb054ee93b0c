import type { Option } from '../../../../kernel/decision.ts';
import { branches, number, subset } from '../../../../kernel/decision.ts';
import { at, times } from '../../../../kernel/lists.ts';
import { allegianceOf, forceOf, makeVeteran, takeFrom } from '../../common/forces.ts';
import { changeInfluence } from '../../common/fortunes.ts';
import { faultInSharing, pay } from '../../common/money.ts';
import { RECALL_COST } from '../../data/advanced-rules.ts';
import type { Play } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { act, alwaysAsked, ask } from '../../engine/procedure.ts';
import type { View } from '../../engine/view.ts';
import type { Answers } from '../../model/actions.ts';
import type { Board, Command } from '../../model/board.ts';
import type { Cause } from '../../model/causes.ts';
import { isControlled, speakerFor } from '../../model/control.ts';
import { secretsOf } from '../../model/factions.ts';
import type { Scene } from '../../model/scene.ts';
import { tell } from '../../model/scene.ts';
import type { Aligned, Senator } from '../../model/senator.ts';
import { findSenator, getAligned, getSenator, idsOf } from '../../model/senators.ts';
import type { State } from '../../model/state.ts';
import { possibleCommanders } from '../../phases/senate/business/movements.ts';
import { hasReached } from '../../phases/senate/sitting.ts';

/** The veterans in a victor's force who are loyal to him. */
export function ownVeterans(board: Board, { commander, force }: Command): number[] {
  return force.veterans.filter((legion) => allegianceOf(board, legion) === commander);
}

function victorsOf(board: Board, seat: number): Command[] {
  return board.commands.filter(
    ({ commander, target }) => target === null && getSenator(board, commander).seat === seat,
  );
}

/** Each legion that he settles on the land is worth a point of Oratory and of Influence, until he recalls it. */
export function settle(scene: Scene, senator: Senator, legions: number, cause: Cause): void {
  senator.disbanded += legions;
  senator.oratory += legions;
  tell(scene, { type: 'disbanded', senator: senator.id, legions, cause });
  changeInfluence(scene, senator, legions, cause);
}

/** [2.04.2] */
export const disband: Procedure<'disband'> = {
  stages: {
    choose: ask('disband', {
      who: (_, { seat }) => seat,
      form: ({ board }, _, seat) => ({
        fields: [
          subset(
            'veterans',
            victorsOf(board, seat).flatMap((command) => ownVeterans(board, command)),
          ),
        ],
        fallback: { veterans: [] },
      }),
      answer(play, _, seat, answer) {
        const { board } = play;
        for (const command of victorsOf(board, seat)) {
          const veterans = command.force.veterans.filter((legion) => answer.veterans.includes(legion));
          if (veterans.length === 0) continue;
          takeFrom(command.force, forceOf({ veterans }));
          board.allegiances = board.allegiances.filter(({ legion }) => !veterans.includes(legion));
          command.homebound = true;
          settle(play, getSenator(board, command.commander), veterans.length, 'disbandment');
        }
      },
    }),
  },
};

function patrons(board: Board): Aligned[] {
  return possibleCommanders(board).filter(({ disbanded }) => disbanded > 0);
}

/** A Consul for Life decides for another faction's patron, but cannot see or spend that faction's treasury. */
function affordable(state: State, { seat, talents, disbanded }: Aligned): number {
  const treasury = isControlled(state.board, seat) ? 0 : secretsOf(state, seat).treasury;
  return Math.min(disbanded, Math.floor((talents + treasury) / RECALL_COST));
}

function recallOptions(state: State, senators: readonly Aligned[]): Option[] {
  return senators.flatMap((senator) => {
    const most = affordable(state, senator);
    const fields = [number('legions', 1, most), number('own', 0, Math.min(senator.talents, most * RECALL_COST))];
    return most > 0 ? { value: senator.id, fields } : [];
  });
}

export function faultInRecall(view: View, answer: Answers['recall-disbanded']): string | null {
  if (answer.senator === null) return null;
  const price = answer.legions * RECALL_COST;
  return answer.own < price && isControlled(view.board, getAligned(view.board, answer.senator).seat)
    ? `He must pay all ${price} talents himself, as you cannot spend another faction’s treasury.`
    : faultInSharing(view, price, answer.own);
}

function recall(play: Play, answer: Answers['recall-disbanded']): void {
  if (answer.senator === null) return;
  const { board } = play;
  const senator = getAligned(board, answer.senator);
  pay(play, senator, 'bank', answer.own, 'recall-disbanded');
  pay(play, senator.seat, 'bank', answer.legions * RECALL_COST - answer.own, 'recall-disbanded');
  settle(play, senator, -answer.legions, 'recall-disbanded');
  board.reserve.legions += answer.legions;
  times(answer.legions, () => makeVeteran(play, board.reserve, senator.id));
}

/**
 * A Consul or Dictator needs no vote for it [2.04.3]. He must recall something: an act that does nothing could reopen
 * its window for ever.
 */
export const recallDisbanded = act('recall-disbanded', {
  windows: ['idle'],
  form(state, seat) {
    const { board } = state;
    if (!board.senators.some(({ disbanded }) => disbanded > 0) || !hasReached(board, 'other')) return null;
    const able = patrons(board).filter((one) => speakerFor(board, one.seat) === seat && affordable(state, one) > 0);
    const [first] = able;
    if (!first) return null;
    return {
      fields: [branches('senator', recallOptions(state, able))],
      fallback: { senator: first.id, legions: 1, own: Math.min(first.talents, RECALL_COST) },
    };
  },
  take: (play, _, answer) => recall(play, answer),
});

/** The floor is empty only for moments, so each patron is asked once, as other business begins. */
export const offerRecall: Procedure<'offer-recall'> = {
  stages: {
    list({ board }, step) {
      step.senators = idsOf(patrons(board));
    },
    recall: ask('recall-disbanded', {
      unasked: alwaysAsked,
      who: ({ board }, { senators }) => findSenator(board, senators[0])?.seat,
      form(state, { senators }) {
        const options = recallOptions(state, [getAligned(state.board, at(senators, 0))]);
        return { fields: [branches('senator', [{ value: null }, ...options])], fallback: { senator: null } };
      },
      answer(play, { senators }, _, answer) {
        senators.shift();
        recall(play, answer);
        return 'again';
      },
    }),
  },
};

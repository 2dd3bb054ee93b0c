import { subset } from '../../../../kernel/decision.ts';
import { allegianceOf, forceOf, takeFrom } from '../../basics/forces.ts';
import { getSenator } from '../../basics/senators.ts';
import { changeInfluence } from '../../basics/standing.ts';
import type { Cause } from '../../events.ts';
import type { Scene } from '../../flow/play.ts';
import { tell } from '../../flow/play.ts';
import type { Procedure } from '../../flow/procedure.ts';
import { ask } from '../../flow/procedure.ts';
import type { Board, Command } from '../../state/board.ts';
import type { Senator } from '../../state/senator.ts';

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

import { choice, subset } from '../../../kernel/decision.ts';
import type { Form } from '../engine/procedure.ts';
import { act, SENATE_WINDOWS } from '../engine/procedure.ts';
import type { Answers } from '../model/actions.ts';
import type { Board } from '../model/board.ts';
import { speakerFor } from '../model/control.ts';
import type { Force, SenatorId } from '../model/parts.ts';
import type { Scene } from '../model/scene.ts';
import { tell } from '../model/scene.ts';
import { findSenator, isAligned } from '../model/senators.ts';
import { allegianceOf, everyForce, forceOf, moveUnits } from './forces.ts';
import { revoltOf } from './revolt.ts';
import { commandsAt, findCommand } from './wars/commands.ts';
import { findWar, isCivil } from './wars/series.ts';

/** The rebel army, and the garrisons of rebel governors. */
function rebelForces(board: Board): Force[] {
  const held = board.provinces.filter(({ governor }) => findSenator(board, governor)?.rebel);
  return [revoltOf(board).army, ...held.map(({ garrison }) => garrison)];
}

/** The veterans with the rebels who owe allegiance to this faction's loyal senators [1.11.34]. */
export function callable(board: Board, seat: number): number[] {
  if (!board.revolt || !findWar(board, 'civil-war')) return [];
  return rebelForces(board)
    .flatMap(({ veterans }) => veterans)
    .filter((legion) => {
      const patron = findSenator(board, allegianceOf(board, legion));
      return patron && isAligned(patron) && !patron.rebel && speakerFor(board, patron.seat) === seat;
    });
}

export function callingForm(board: Board, seat: number): Form<'call-veterans'> {
  const armies = board.wars.filter(isCivil).flatMap((war) => commandsAt(board, war).map(({ commander }) => commander));
  return {
    fields: [subset('veterans', callable(board, seat)), choice('to', ['reserve', ...armies])],
    fallback: { veterans: [], to: 'reserve' },
  };
}

/** Brings these veterans from wherever they are. */
export function gatherVeterans(
  scene: Scene,
  veterans: readonly number[],
  into: Force,
  to: SenatorId | 'reserve',
): void {
  if (veterans.length === 0) return;
  for (const force of everyForce(scene.board)) {
    moveUnits(force, into, forceOf({ veterans: force.veterans.filter((legion) => veterans.includes(legion)) }));
  }
  tell(scene, { type: 'veterans-moved', veterans: [...veterans], to });
}

export function callAway(scene: Scene, { veterans, to }: Answers['call-veterans']): void {
  gatherVeterans(scene, veterans, findCommand(scene.board, to)?.force ?? scene.board.reserve, to);
}

export const callVeterans = act('call-veterans', {
  windows: ['any', ...SENATE_WINDOWS],
  form: ({ board }, seat) => (callable(board, seat).length > 0 ? callingForm(board, seat) : null),
  take: (play, _, answer) => callAway(play, answer),
});

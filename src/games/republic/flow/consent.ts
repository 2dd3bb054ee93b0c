import { choice } from '../../../kernel/decision.ts';
import { frozen } from '../../../kernel/json.ts';
import { getAligned } from '../basics/senators.ts';
import type { Board } from '../state/board.ts';
import type { SenatorId } from '../state/parts.ts';
import { speakerFor } from './control.ts';
import type { Form } from './procedure.ts';

export const CONSENT_FORM: Form<'consent'> = frozen({
  fields: [choice('agree', [true, false])],
  fallback: { agree: false },
});

/** To name one's own senator for something is to agree for him. */
export function needsAsking(board: Board, senator: SenatorId, faction: number): boolean {
  return speakerFor(board, getAligned(board, senator).seat) !== speakerFor(board, faction);
}

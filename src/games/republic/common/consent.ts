import { choice } from '../../../kernel/decision.ts';
import { frozen } from '../../../kernel/json.ts';
import type { Form } from '../engine/procedure.ts';
import type { Board } from '../model/board.ts';
import { speakerFor } from '../model/control.ts';
import type { SenatorId } from '../model/parts.ts';
import { getAligned } from '../model/senators.ts';

export const CONSENT_FORM: Form<'consent'> = frozen({
  fields: [choice('agree', [true, false])],
  fallback: { agree: false },
});

/** To name one's own senator for something is to agree for him. */
export function needsAsking(board: Board, senator: SenatorId, faction: number): boolean {
  return speakerFor(board, getAligned(board, senator).seat) !== speakerFor(board, faction);
}

import type { ActionType } from '../../../../games/republic/pages/model.ts';
import type { Sentence } from '../../../../games/republic/pages/text.ts';
import { firstSentence, type Phrase, say } from '../../../../games/republic/pages/text.ts';
import { mannerOf } from '../../forms/wordings.ts';

/** Names what an undo undid: by what had been told of it, or by the question, which only the player himself is told. */
export function takenBack(player: Phrase, told: readonly Sentence[], action: string | undefined): Phrase {
  const deed = told.find(({ weight }) => weight !== 'detail') ?? (action ? undefined : told[0]);
  if (deed) return say`${player} took back a move, which undid this: ${firstSentence(deed.phrase)}`;
  if (!action) return say`${player} took back a move that had left no line here.`;
  const { title } = mannerOf(action as ActionType);
  return title.endsWith('?') ? say`${player} took back the answer to “${title}”` : say`${player} took back “${title}”.`;
}

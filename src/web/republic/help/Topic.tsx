import type { ReactNode } from 'react';
import { titleOf } from '../../../games/republic/words/names.ts';

/** A card, ability or term that explains itself on hover or tap. Its children are said in place of its title. */
export function Topic({ id, children }: { id: string; children?: ReactNode }) {
  return <span className="topic">{children ?? titleOf(id)}</span>;
}

import { useState } from 'react';
import type { ActionType, Board } from '../../../../games/republic/pages/model.ts';
import type { Typed } from '../../forms/general/answers.ts';

/** What has been typed into each form. It is kept through refusals and interruptions, until the phase ends. */
export function useTyped({ turn, phase }: Board) {
  const now = `${turn} ${phase}`;
  const [kept, setKept] = useState<{ when: string; forms: Partial<Record<ActionType, Typed>> }>({
    when: now,
    forms: {},
  });
  const forms = kept.when === now ? kept.forms : {};
  return (type: ActionType) => ({
    typed: forms[type] ?? {},
    onType: (typed: Typed) =>
      setKept((old) => ({ when: now, forms: { ...(old.when === now && old.forms), [type]: typed } })),
  });
}

import { findSenator, votesOf } from '../../../../games/republic/basics/senators.ts';
import { figure } from '../../../../games/republic/design/price.ts';
import type { Board } from '../../../../games/republic/state/board.ts';
import type { Senator } from '../../../../games/republic/state/senator.ts';
import { helpFor } from '../../../../games/republic/words/help.ts';
import type { Choice } from '../../../../kernel/decision.ts';
import { counted } from '../../../../kernel/words.ts';
import { placed } from '../answers.ts';

const NOTES = {
  military: ({ military }: Senator) => `Mil ${military}`,
  oratory: ({ oratory }: Senator) => `Ora ${oratory}`,
  influence: ({ influence }: Senator) => `Inf ${influence}`,
  popularity: ({ popularity }: Senator) => `Pop ${figure(popularity)}`,
  talents: ({ talents }: Senator) => `${talents} T`,
  votes: (senator: Senator) => counted(votesOf(senator), 'vote'),
};

/** A note that gives these figures of any option that is a senator. */
export function showing(...figures: (keyof typeof NOTES)[]) {
  return (_field: string, value: Choice, { board }: { board: Board }): string | undefined => {
    const senator = findSenator(board, String(value));
    return senator && figures.map((name) => NOTES[name](senator)).join(' · ');
  };
}

/** The help for whichever card has been chosen. */
export function helpOn(id: string | null | undefined): string | undefined {
  return id ? helpFor(id)?.lines.join(' ') : undefined;
}

export function byMilitary(_field: string, value: Choice, { board }: { board: Board }): number | undefined {
  return findSenator(board, String(value))?.military;
}

/** For a form whose main button spends talents. */
export function lacksTalents({ answers: { talents } }: { answers: { talents?: unknown } }): string | null {
  return (typeof talents === 'number' ? talents : placed(talents)) > 0 ? null : 'Choose how many talents, if any.';
}

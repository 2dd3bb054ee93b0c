import { CONCESSION_IDS, CONCESSIONS } from '../../../../games/republic/pages/data.ts';
import type { Amounts, Board, Senator } from '../../../../games/republic/pages/model.ts';
import { findSenator, votesOf } from '../../../../games/republic/pages/model.ts';
import { helpFor, senatorName } from '../../../../games/republic/pages/text.ts';
import type { Choice } from '../../../../kernel/decision.ts';
import { isAmong } from '../../../../kernel/lists.ts';
import { counted, figure } from '../../../../kernel/words.ts';
import type { Typed } from './answers.ts';
import { placed } from './answers.ts';
import type { FormState } from './form-spec.ts';

const NOTES = {
  military: ({ military }: Senator) => `Mil ${military}`,
  oratory: ({ oratory }: Senator) => `Ora ${oratory}`,
  influence: ({ influence }: Senator) => `Inf ${influence}`,
  popularity: ({ popularity }: Senator) => `Pop ${figure(popularity)}`,
  talents: ({ talents }: Senator) => `${talents} T`,
  votes: (senator: Senator) => counted(votesOf(senator), 'vote'),
};

export const REPEAL_WORDS = {
  repeal: 'Use it to',
  'repeal:false': 'Attract knights',
  'repeal:true': 'Repeal the Acilian Law',
};

/** A note that gives these figures of any option that is a senator. */
export function showing(...figures: (keyof typeof NOTES)[]) {
  return (_field: string, value: Choice, { board }: { board: Board }): string | undefined => {
    const senator = findSenator(board, String(value));
    return senator && figures.map((name) => NOTES[name](senator)).join(' · ');
  };
}

/** For a spec that starts from what the game would do unasked. */
export const fromFallback = ({ decision }: Pick<FormState, 'decision'>): Typed => ({ ...decision.fallback });

/** The extra harvests that a grain concession charges for in a drought. */
export function surchargeNote(value: Choice, surcharge: Amounts | undefined): string | undefined {
  if (!isAmong(CONCESSION_IDS, value)) return undefined;
  const times = 1 + (surcharge?.[value] ?? 0);
  return `${CONCESSIONS[value].income * times} T${times > 1 ? `, for ${times} Popularity` : ''}`;
}

/** Whose the faction in question is, as the player would say it. */
export const whose = ({ view, faction }: Pick<FormState, 'view' | 'faction'>) =>
  faction === view.seat ? 'your' : 'their';

/** The help for whichever card has been chosen. */
export function helpOn(id: string | null | undefined): string | undefined {
  return id ? helpFor(id)?.lines.join(' ') : undefined;
}

/** The faction's own senators, and then the others by faction. */
export function ownFirst(
  _field: string,
  value: Choice,
  { board, faction }: Pick<FormState, 'board' | 'faction'>,
): number | undefined {
  return findSenator(board, String(value))?.seat === faction ? 0.5 : undefined;
}

export function byMilitary(_field: string, value: Choice, { board }: { board: Board }): number | undefined {
  return findSenator(board, String(value))?.military;
}

/** For a form whose main button spends talents. */
export function lacksTalents({ answers: { talents } }: { answers: { talents?: unknown } }): string | null {
  return (typeof talents === 'number' ? talents : placed(talents)) > 0 ? null : 'Choose how many talents, if any.';
}

/** A button that names the senator chosen in that field. */
export function naming(field: string, label: (name: string) => string) {
  return ({ board, answers }: { board: Board; answers: Typed }): string => {
    const id = answers[field];
    return label(typeof id === 'string' ? senatorName(board, id) : 'him');
  };
}

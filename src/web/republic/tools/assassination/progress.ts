import { type Blow, DICE_IN_BLOW } from '../../../../games/republic/pages/data.ts';
import {
  type Attempt,
  needsExtraDie,
  rollBlow,
  type Settlement,
  settleAttempt,
} from '../../../../games/republic/pages/rules.ts';
import { scriptedDice } from '../../../../kernel/dice.ts';

/** What has happened at the table. The rest is derived, so a forgotten card can be added without losing the dice. */
export interface Progress {
  /** In the order rolled. */
  readonly faces: readonly number[];
  /** Secret Bodyguards played, or null until the defender has chosen. */
  readonly played: number | null;
}

export const NOT_BEGUN: Progress = { faces: [], played: null };

export type Stage =
  | { readonly name: 'blow' }
  | { readonly name: 'defence'; readonly blow: Blow }
  | { readonly name: 'extra-die'; readonly blow: Blow; readonly played: number; readonly extraDice: readonly number[] }
  | { readonly name: 'settled'; readonly blow: Blow; readonly played: number; readonly settlement: Settlement };

export function stageOf(attempt: Attempt, held: number, progress: Progress): Stage {
  if (progress.faces.length < DICE_IN_BLOW[attempt.rule]) return { name: 'blow' };
  const dice = scriptedDice(progress.faces);
  const blow = rollBlow(attempt.rule, dice);

  const played = held === 0 ? 0 : progress.played;
  if (played === null || played > held) return { name: 'defence', blow };

  const extraDice = progress.faces.slice(blow.length);
  if (needsExtraDie(attempt, blow, played, extraDice)) return { name: 'extra-die', blow, played, extraDice };
  return { name: 'settled', blow, played, settlement: settleAttempt(attempt, blow, played, dice) };
}

/** The dice that count at this stage. A correction to the cards can leave later ones unneeded. */
export function facesInPlay(stage: Stage, { faces }: Progress): readonly number[] {
  if (stage.name === 'defence') return stage.blow;
  return stage.name === 'settled' ? [...stage.blow, ...stage.settlement.extraDice] : faces;
}

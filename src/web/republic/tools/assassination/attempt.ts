import type { AssassinationRule } from '../../../../games/republic/pages/data.ts';
import { type Blow, DICE_IN_BLOW } from '../../../../games/republic/pages/data.ts';
import type { Attempt } from '../../../../games/republic/pages/rules.ts';
import { needsExtraDie, rollBlow, type Settlement, settleAttempt } from '../../../../games/republic/pages/rules.ts';
import { abilityModifiers } from '../../../../games/republic/pages/tools.ts';
import { scriptedDice } from '../../../../kernel/dice.ts';

/** As many as the three decks hold. */
export const MOST_ASSASSINS = 6;
export const MOST_BODYGUARDS = 4;

/** What the players tell the page about an attempt. */
export interface Setup {
  readonly assassins: number;
  /** Secret Bodyguards in the defender's hand, which he need not play. */
  readonly held: number;
  readonly openBodyguard: boolean;
  readonly omens: number;
  readonly assassinator: boolean;
  readonly lucky: boolean;
}

export function attemptOf(setup: Setup, rule: AssassinationRule): Attempt {
  const { assassins, openBodyguard, omens } = setup;
  return { rule, assassins, openBodyguard, omens, abilities: abilityModifiers(setup) };
}

/** What has happened at the table. The rest is derived, so a forgotten card can be added without losing the dice. */
export interface Progress {
  /** In the order rolled. */
  readonly faces: readonly number[];
  /** Secret Bodyguards played, or null until the defender has chosen. */
  readonly played: number | null;
}

export const NOT_BEGUN: Progress = { faces: [], played: null };

export type AttemptStage =
  | { readonly name: 'blow' }
  | { readonly name: 'defence'; readonly blow: Blow }
  | { readonly name: 'extra-die'; readonly blow: Blow; readonly played: number; readonly extraDice: readonly number[] }
  | { readonly name: 'settled'; readonly blow: Blow; readonly played: number; readonly settlement: Settlement };

export function stageOf(attempt: Attempt, held: number, progress: Progress): AttemptStage {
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
export function facesInPlay(stage: AttemptStage, { faces }: Progress): readonly number[] {
  if (stage.name === 'defence') return stage.blow;
  return stage.name === 'settled' ? [...stage.blow, ...stage.settlement.extraDice] : faces;
}

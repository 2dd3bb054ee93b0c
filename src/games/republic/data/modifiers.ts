import { sumOf } from '../../../kernel/lists.ts';

/** Something added to a roll, and where it comes from. */
export interface Modifier {
  /** The id of a card, event or ability, such as `evil-omens`. Words are made from it at display time. */
  readonly source: string;
  readonly amount: number;
}

export function total(modifiers: readonly Modifier[]): number {
  return sumOf(modifiers, ({ amount }) => amount);
}

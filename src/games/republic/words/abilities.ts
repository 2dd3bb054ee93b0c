import { isAmong } from '../../../kernel/lists.ts';
import { listed } from '../../../kernel/words.ts';
import { effectOf, takesAmount } from '../abilities/ability.ts';
import { ABILITIES } from '../abilities/catalogue.ts';
import { PRINTED_ABILITY_IDS, type PrintedAbilityId } from '../abilities/printed.ts';
import type { Ability } from '../state/senator.ts';
import { titleOf } from './names.ts';

export const PRINTED_EFFECTS: Readonly<Record<PrintedAbilityId, string>> = {
  brother: 'His Loyalty is 0 against a persuader from his brother’s faction.',
  'doubles-rents': 'His base income and whatever his concessions pay are doubled. His knights pay as usual.',
  'draws-back':
    'A Disaster or Standoff costs him no units, but the war counts as unprosecuted and he is recalled when the ' +
    'next Senate closes.',
  'land-reformer':
    'After the prosecutions, with a Land Bill in force, he may take the Land Commissioner from the Forum unvoted.',
  lawgiver: 'He has extra votes when the Senate votes on a law, as it does with Passing Laws.',
  'knights-on-laws': 'His knights count twice when the Senate votes on a law, as it does with Passing Laws.',
  pleader: 'With Advocates, the trial roll is moved in his favour, whether he defends or prosecutes.',
  mercurial: 'Before each battle he rolls a die and adds 1, and that is his Military for the battle.',
};

/** The printed abilities that come with a figure. */
const GRADED = ['lawgiver', 'pleader'] as const;

const ignores = (whose: string, rest: string) =>
  `In command, he ignores the Disaster and Standoff numbers of ${whose}. ${rest} still count.`;

/** What the abilities that name a card say, once it is named. */
const AIMED: Partial<Record<Ability['id'], (target: string) => { title: string; text: string }>> = {
  'avoid-war': (war) => ({ title: `Avoids the ${war}`, text: ignores(`the ${war}`, 'A leader’s') }),
  'avoid-series': (wars) => ({ title: `Avoids the ${wars}`, text: ignores(`all the ${wars}`, 'A leader’s') }),
  'avoid-leader': (leader) => ({ title: `Avoids ${leader}`, text: ignores(leader, 'The war’s') }),
  rival: (rival) => ({ title: `Rival of ${rival}`, text: `His Loyalty is 0 while ${rival} is in his faction.` }),
  brother: (brother) => ({
    title: `Brother of ${brother}`,
    text: `His Loyalty is 0 against a persuader whose faction has ${brother}.`,
  }),
  'claim-concession': (concession) => ({
    title: `Claims ${concession}`,
    text:
      `Once a game, after the prosecutions, he takes ${concession} unvoted from the Forum, the deck or a hand, ` +
      'unless a senator holds it or it is destroyed.',
  }),
};

/** An ability as one senator has it. */
export function abilityInWords({ id, amount, target }: Ability): { title: string; text: string } {
  const aimed = target === null ? undefined : AIMED[id]?.(titleOf(target));
  if (aimed) return aimed;
  if (isAmong(PRINTED_ABILITY_IDS, id)) {
    return { title: `${titleOf(id)}${isAmong(GRADED, id) ? ` +${amount}` : ''}`, text: PRINTED_EFFECTS[id] };
  }
  const entry = ABILITIES[id];
  return { title: takesAmount(entry) ? `${entry.name} +${amount}` : entry.name, text: effectOf(entry, amount) };
}

/** All of a senator's, with the wars that he avoids taken together. */
export function abilitiesInWords(abilities: readonly Ability[]): { title: string; text: string; used: boolean }[] {
  const avoided = abilities.filter(({ id }) => id === 'avoid-war');
  const apart = avoided.length > 1 ? abilities.filter((ability) => !avoided.includes(ability)) : abilities;
  const words = apart.map((ability) => ({ ...abilityInWords(ability), used: ability.uses > 0 }));
  if (apart === abilities) return words;
  const wars = listed(avoided.map(({ target }) => `the ${titleOf(target ?? '')}`));
  return [...words, { title: `Avoids ${avoided.length} wars`, text: ignores(wars, 'A leader’s'), used: false }];
}

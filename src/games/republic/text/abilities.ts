import { isAmong } from '../../../kernel/lists.ts';
import { listed } from '../../../kernel/words.ts';
import { effectOf, takesAmount } from '../data/abilities/ability.ts';
import { ABILITIES } from '../data/abilities/catalogue.ts';
import type { Ability } from '../data/abilities/printed.ts';
import { PRINTED_ABILITY_IDS, type PrintedAbilityId } from '../data/abilities/printed.ts';
import { titleOf, titleOfAny } from './names.ts';

export const PRINTED_EFFECTS: Readonly<Record<PrintedAbilityId, string>> = {
  brother: 'His Loyalty is 0 against a persuader from his brother’s faction.',
  'doubles-rents': 'His base income and whatever his concessions pay are doubled. His knights pay as usual.',
  'draws-back':
    'A Disaster or Standoff costs him no units, but the war counts as unprosecuted and he is recalled when the ' +
    'next Senate closes.',
  'land-reformer':
    'After the prosecutions, with a Land Bill in force, he may take the Land Commissioner from the Forum unvoted.',
  lawgiver: 'With Passing Laws, he has more votes on a law.',
  'knights-on-laws': 'With Passing Laws, his knights count twice in a vote on a law.',
  pleader: 'With Advocates, he moves the trial roll his way, whether he defends or prosecutes.',
  mercurial: 'Before each battle he rolls a die and adds 1, and that is his Military for the battle.',
};

/** The printed abilities that come with a figure. */
const GRADED: Partial<Record<Ability['id'], (amount: number) => string>> = {
  lawgiver: (votes) => `With Passing Laws, he has ${votes} more votes on a law.`,
  pleader: (points) => `With Advocates, he moves the trial roll ${points} his way, whether he defends or prosecutes.`,
};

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
  const aimed = target === null ? undefined : AIMED[id]?.(titleOfAny(target));
  if (aimed) return aimed;
  const graded = GRADED[id]?.(amount);
  if (graded) return { title: `${titleOf(id)} +${amount}`, text: graded };
  if (isAmong(PRINTED_ABILITY_IDS, id)) return { title: titleOf(id), text: PRINTED_EFFECTS[id] };
  const entry = ABILITIES[id];
  return { title: takesAmount(entry) ? `${entry.name} +${amount}` : entry.name, text: effectOf(entry, amount) };
}

/** All of a senator's, with the wars that he avoids taken together. */
export function abilitiesInWords(abilities: readonly Ability[]): { title: string; text: string; used: boolean }[] {
  const avoided = abilities.filter(({ id }) => id === 'avoid-war');
  const apart = avoided.length > 1 ? abilities.filter((ability) => !avoided.includes(ability)) : abilities;
  const words = apart.map((ability) => ({ ...abilityInWords(ability), used: ability.uses > 0 }));
  if (apart === abilities) return words;
  const wars = listed(avoided.map(({ target }) => `the ${titleOfAny(target ?? '')}`));
  return [...words, { title: `Avoids ${avoided.length} wars`, text: ignores(wars, 'A leader’s'), used: false }];
}

import type { CaesarOutcome, Fate, Motive } from '../../games/caesar/rules.ts';
import type { Outcome } from '../../kernel/game.ts';
import { at, times } from '../../kernel/lists.ts';
import { listed } from '../../kernel/words.ts';

export const BLOWS = 23;

const PROGRAMME_NOTES: Partial<Record<number, string>> = {
  1: 'Greeting',
  2: 'Stabbing',
  9: 'More stabbing (seated)',
  14: 'More stabbing, by request',
  19: 'More stabbing (latecomers)',
  23: 'More stabbing, to close',
};

export const PROGRAMME = times(BLOWS, (index) => ({
  item: index + 1,
  text: PROGRAMME_NOTES[index + 1] ?? 'More stabbing',
}));

export const PROLOGUE = [
  'For six weeks the Senate has been muttering. The muttering now has a subcommittee.',
  'Caesar has made himself dictator for life, which several members read as a suggestion.',
  'It is the Ides of March. Everyone has brought a dagger, and everyone is holding the door for someone else.',
];

export const MOTIVE_WORDS: Record<Motive, string> = {
  republic: 'I fear for the Republic',
  debt: 'He owes me money',
};

export const EPILOGUES: Record<Motive, Record<Fate, string>> = {
  republic: {
    'won-alone':
      'Liberty is restored, and you were standing nearest to it. A grateful Senate begs you to take charge, just for a while. For life, say.',
    shared:
      'The Republic is saved, by a committee. Your statue will be one of a group, and the sculptor is not good at faces.',
    blamed:
      'You struck for liberty and turned to hear the cheers. Your colleagues were studying the ceiling. They are all shocked, and have signed a statement.',
    'too-far-back':
      'The Republic was saved while you were looking for somewhere to put your cloak. Your memoirs will place you much further forward.',
    guards:
      'The guards saw the whole Senate advance in step, which it has never done for any honest purpose. Liberty is postponed.',
    retreat:
      'On reflection, the Republic is best defended from inside the system, gradually, and from rather nearer the door.',
  },
  debt: {
    'won-alone':
      'You are first in the queue of creditors, and the only one to have brought the invoice. The estate pays in full. You keep the chair.',
    shared:
      'The estate is divided among those who were on hand. After the lawyers, your share comes to one sandal and a part interest in Gaul.',
    blamed:
      'You have killed the only man who could confirm the loan, alone, before several hundred witnesses. They are sending you the bill for the floor.',
    'too-far-back':
      'By the time you reach the front, others have been through his pockets. You are left a warm mention in the will, misspelt.',
    guards:
      'As the guards hurry him out, he calls back that he has not forgotten, and could you possibly make it a round thousand until Friday.',
    retreat: 'It occurs to you that dead men are slow payers. You go home and draft a firmer reminder.',
  },
};

export const FATE_TITLES: Record<Fate, string> = {
  'won-alone': 'All the glory',
  shared: 'A share of the glory',
  blamed: 'The blame',
  'too-far-back': 'Too far back',
  guards: 'Noticed',
  retreat: 'Second thoughts',
};

const LAST_WORDS = [
  (name: string) => `You too, ${name}? I had you down for dinner.`,
  (name: string) => `${name}, this was not on the agenda.`,
  (name: string) => `I came, I saw, I should have watched ${name}.`,
  (name: string) => `${name}, tell the soothsayer I said nothing.`,
  (name: string) => `Twenty-three, ${name}? I had taken the point by four.`,
];

/** The same on every screen, and different from one game to the next. */
export function lastWords(game: number, winners: readonly string[]): string {
  return at(LAST_WORDS, (game - 1) % LAST_WORDS.length)(at(winners, (game - 1) % winners.length));
}

/** For a phone that missed the ending. */
export function inShort({ ending }: Outcome, winners: readonly string[]): string {
  if (winners.length > 0)
    return `Caesar fell, and ${listed(winners)} ${winners.length > 1 ? 'shared' : 'took'} the glory.`;
  return ending === 'guards' ? 'the guards noticed, and nobody won.' : 'the plot was dropped, and nobody won.';
}

export function verdict(
  { ending }: CaesarOutcome,
  winners: string[],
  strikers: string[],
): { headline: string; text: string } {
  switch (ending) {
    case 'killed-together':
      return { headline: 'Caesar falls', text: `${listed(winners)} struck together, and share the glory.` };
    case 'killed-alone': {
      const gain = winners.length === 1 ? 'takes' : 'share';
      return {
        headline: 'Caesar falls',
        text: `${listed(strikers)} struck alone and takes the blame. ${listed(winners)} stood nearest and ${gain} the glory.`,
      };
    }
    case 'guards':
      return {
        headline: 'The guards notice',
        text: 'Everyone came forward in step, and Caesar is hurried away. Nobody wins.',
      };
    case 'retreat':
      return {
        headline: 'The plot is dropped',
        text: 'Everyone backed away at once. It is never spoken of again. Nobody wins.',
      };
  }
}

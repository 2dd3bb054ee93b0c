import type { RepublicEvent, SenatorId } from '../../../../games/republic/pages/model.ts';
import type { Phrase, Sentence, Told } from '../../../../games/republic/pages/text.ts';

/** Each senator's faction, or null if he has none. The dead keep theirs. */
export type FactionBySenator = Map<SenatorId, number | null>;

export function follow(factions: FactionBySenator, event: RepublicEvent): void {
  if (event.type === 'senator-joined' || event.type === 'statesman-played' || event.type === 'died') {
    factions.set(event.senator, event.seat);
  }
}

type NameOf = (seat: number) => string | undefined;

/** Fixes in a phrase the names that its factions then had, and the faction that each senator was then in. */
export function asThen(phrase: Phrase, nameOf: NameOf, factions?: FactionBySenator): Phrase {
  return phrase.map((part) => {
    if (typeof part === 'string') return part;
    if ('senator' in part) return factions?.has(part.senator) ? { ...part, of: factions.get(part.senator) } : part;
    const name = 'seat' in part ? nameOf(part.seat) : undefined;
    return name === undefined ? part : { ...part, name };
  });
}

function sentenceAsThen<One extends Sentence>(sentence: One, then: (phrase: Phrase) => Phrase): One {
  const { phrase, note, sequel } = sentence;
  return {
    ...sentence,
    phrase: then(phrase),
    note: note && then(note),
    sequel: sequel && {
      ...sequel,
      phrase: sequel.phrase && then(sequel.phrase),
      note: sequel.note && then(sequel.note),
    },
  };
}

/** One action's sentences, each as things stood at the event that it began from. */
export function toldAsThen(
  sentences: readonly Told[],
  events: readonly RepublicEvent[],
  nameOf: NameOf,
  before: FactionBySenator,
): Told[] {
  // A sentence may name a man, such as an heir, just before the event that brings him in.
  const arriving: FactionBySenator = new Map();
  for (const event of events.toReversed()) follow(arriving, event);
  const factions: FactionBySenator = new Map([...arriving, ...before]);
  return events.flatMap((event) => {
    follow(factions, event);
    const told = sentences.find((one) => one.event === event);
    return told ? sentenceAsThen(told, (phrase) => asThen(phrase, nameOf, factions)) : [];
  });
}
